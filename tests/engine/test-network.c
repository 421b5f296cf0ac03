#include <criterion/criterion.h>

#include "engine/network.h"
#include "support/program.h"

/* Loads the built-in network's file with one byte changed by FLIP, and cut or padded by GROWTH. */
static Network *
load_altered (size_t place, char flip, int growth, GError **error)
{
  g_autoptr (Scratch) folder = scratch_new ();
  g_autofree char *path = g_build_filename (folder, "a.net", NULL);
  g_autoptr (Network) network = network_new_built_in ();
  g_autofree char *data = NULL;
  size_t size;

  cr_assert (network_save (network, path, NULL));
  cr_assert (g_file_get_contents (path, &data, &size, NULL));
  data[place] ^= flip;
  cr_assert (g_file_set_contents (path, data, (gssize) size + growth, NULL));
  return network_load (path, error);
}

Test (network, the_built_in_one_is_sound)
{
  g_autoptr (Network) built_in = network_new_built_in ();
  g_autoptr (Network) loaded = load_altered (0, 0, 0, NULL);

  cr_assert_not_null (loaded);
  cr_assert (g_bytes_equal (built_in->file, loaded->file));
}

Test (network, damage_is_refused_with_its_cause)
{
  const struct
  {
    size_t place;
    char flip;
    int growth;
    const char *cause;
  } cases[] = {
    { 0, 1, 0, "not a tabla network" },
    { 8, 3, 0, "network format 2" },
    { 12, 1, 0, "must be a multiple" },
    { 15, 0x40, 0, "must be a multiple" },
    { 24, 1, 0, "checksum" },
    { 40, 1, 0, "checksum" },
    { 300000, 1, 0, "checksum" },
    { 0, 0, -1, "length" },
    { 0, 0, 1, "length" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      cr_assert_null (load_altered (cases[i].place, cases[i].flip, cases[i].growth, &error));
      expect_contains (error->message, cases[i].cause);
      expect_contains (error->message, "a.net");
    }
}

/* This also pins the features, which a stored network's weights depend on. */
Test (network, a_file_of_the_first_format_gives_what_it_always_did)
{
  g_autoptr (Outcome) outcome
      = program_run ("for plies in 0 1; do tabla eval WpuJgDB2vC0AQA --json --plies $plies"
                     " --network \"$TOP/tests/data/engine/version-1.net\"; done");

  expect_contains (outcome->out, "\"win\":0.532663,\"win_gammon\":0.43521,");
  expect_contains (outcome->out, "\"plies\":1,\"win\":0.50");
}
