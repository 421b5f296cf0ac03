#include <criterion/criterion.h>

#include "support/program.h"

static char *
signature_with (const char *options)
{
  g_autoptr (Outcome) outcome = program_run ("tabla bench --json %s", options);
  g_autoptr (json_t) answer = outcome_json (outcome, 0);

  cr_expect_gt (json_number_value (json_object_get (answer, "evaluations_per_second")), 0);
  return g_strdup (json_string_value (json_object_get (answer, "signature")));
}

Test (bench, the_signature_follows_the_results_and_nothing_else)
{
  g_autofree char *usual = signature_with ("--decisions 1 --threads 1");
  g_autofree char *longer = signature_with ("--decisions 2 --threads 1");
  g_autoptr (Outcome) other = program_run ("tabla bench --decisions 1 --threads 3 --cache 0");

  cr_expect_str_neq (usual, longer);
  expect_contains (other->out, usual);
}

/* It changes with the network or the search, and must not with the compiler or the processor. */
Test (bench, the_signature_is_pinned)
{
  g_autofree char *signature = signature_with ("--decisions 10");

  cr_expect_str_eq (signature, "0fb55d317632b18d");
}
