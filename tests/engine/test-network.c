#include <criterion/criterion.h>

#include "engine/network/description.h"
#include "engine/network/file.h"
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
  cr_assert (g_bytes_equal (built_in->weights, loaded->weights));
  cr_assert_arr_eq (built_in->checksum, loaded->checksum, CHECKSUM_BYTES);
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
    { 0, 1, 0, "not a tabla network" }, { 8, 1, 0, "network format 3" }, { 12, 1, 0, "checksum" },
    { 80, 1, 0, "checksum" },           { 24, 1, 0, "checksum" },        { 40, 1, 0, "checksum" },
    { 300000, 1, 0, "checksum" },       { 0, 0, -1, "length" },          { 0, 0, 1, "length" },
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

/* And this the later features and the cube heads' inputs. */
Test (network, a_file_of_the_second_format_gives_what_it_always_did)
{
  g_autoptr (Outcome) outcome
      = program_run ("tabla eval XGID=-a-B--E-B-a-dDB--b-bcb----:1:-1:1:00:1:2:0:9:10 --json"
                     " --plies 0 --network \"$TOP/tests/data/engine/version-2.net\"");

  expect_contains (outcome->out, "\"win\":0.48727,\"win_gammon\":0.468469,");
  expect_contains (outcome->out, "\"cubeful_equity\":0.070608");
}

/* And this the products, and the stage that each tower serves. */
Test (network, so_does_one_with_products_and_towers)
{
  g_autoptr (Outcome) outcome = program_run (
      "printf 'XGID=%%s\\n' -b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"
      " -a-B--E-B-a-dDB--b-bcb----:1:-1:1:00:1:2:0:9:10"
      " -CBBB-BbB----Ba--a--bbbcb-:1:-1:1:00:0:0:0:3:10"
      " -bbDDDC----------bbbbba---:0:0:1:00:0:0:1:0:10"
      " -ABBCCC-A--------b-cccbb--:0:0:1:00:0:0:0:0:10"
      " | tabla eval - --json --plies 0 --network \"$TOP/tests/data/engine/version-2-products.net\""
      " | jq -j '.cubeful_equity, \" \"'");

  cr_expect_str_eq (outcome->out, "0.001202 0.51802 0.027679 0.084625 0.489938 ");
}

/* Reads the built-in network's description with the first OLD in it replaced by NEW. */
static gboolean
read_altered (const char *old, const char *new, NetworkDescription *description, GError **error)
{
  g_autoptr (Network) network = network_new_built_in ();
  g_autofree char *written = network_description_write (network->shape);
  g_autoptr (GString) text = g_string_new (written);

  cr_assert_eq (g_string_replace (text, old, new, 1), 1);
  return network_description_read (text->str, text->len, description, error);
}

Test (network, features_are_found_by_name)
{
  NetworkDescription description;

  cr_assert (read_altered ("mover-hits;mover-double-hits;mover-points;", "mover-points;mover-hits;",
                           &description, NULL));
  cr_assert_eq (description.intake.features, FEATURES - 1);
  cr_assert_arr_eq (description.features, ((int[]){ 2, 0, 3 }), 3 * sizeof (int));
}

Test (network, what_this_release_lacks_is_refused_by_name)
{
  const char *const cases[][3] = {
    { "mover-timing", "mover-tempo", "feature 'mover-tempo'" },
    { "other-hits", "mover-hits", "feature 'mover-hits'" },
    { "efficiency;offset", "offset", "outputs of the network's cube" },
    { "layers=", "layers=1", "must be a multiple" },
    { "squares;partners", "cubes", "products" },
    { "towers=", "towers=opening;", "towers" },
    { "[judge]", "judge", "cannot be read" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      cr_assert_not (read_altered (cases[i][0], cases[i][1], &(NetworkDescription){ 0 }, &error));
      expect_contains (error->message, cases[i][2]);
    }
}
