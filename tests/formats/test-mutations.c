/* A short run of what scripts/fuzz does at length. The exercises abort on a broken promise. */
#include <criterion/criterion.h>
#include <string.h>

#include "formats/exercise.h"

enum
{
  ROUNDS = 400,
  LONGEST_SPLICE = 24,
};

static void
mutate (GRand *rand, GString *data)
{
  gssize at = g_rand_int_range (rand, 0, (int) data->len);
  gssize from = g_rand_int_range (rand, 0, (int) data->len);
  gssize length = g_rand_int_range (rand, 1, LONGEST_SPLICE);

  length = MIN (length, (gssize) data->len - MAX (at, from));
  switch (g_rand_int_range (rand, 0, 6))
    {
    case 0:
      data->str[at] = (char) g_rand_int (rand);
      break;
    case 1:
      g_string_erase (data, at, MIN (length, (gssize) data->len - 1));
      break;
    case 2:
      g_string_insert_len (data, at, data->str + from, length);
      break;
    case 3:
      g_string_truncate (data, at + 1);
      break;
    default:
      memmove (data->str + at, data->str + from, length);
    }
}

static void
run_mutations (const char *name)
{
  const Exercise *exercise = exercise_find (name);
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  exercise->add_seeds (seeds);
  cr_assert_gt (seeds->len, 0);
  for (guint round = 0; round < ROUNDS; round++)
    {
      GBytes *seed = g_ptr_array_index (seeds, round % seeds->len);
      g_autoptr (GString) data
          = g_string_new_len (g_bytes_get_data (seed, NULL), (gssize) g_bytes_get_size (seed));

      for (int changes = g_rand_int_range (rand, 0, 4); changes > 0; changes--)
        mutate (rand, data);
      exercise->run ((const guint8 *) data->str, data->len, true);
    }
}

Test (mutations, mat) { run_mutations ("mat"); }
Test (mutations, sgf) { run_mutations ("sgf"); }
Test (mutations, xg) { run_mutations ("xg"); }
Test (mutations, position) { run_mutations ("position"); }
Test (mutations, archive) { run_mutations ("archive"); }
Test (mutations, sgg) { run_mutations ("sgg"); }
Test (mutations, tmg) { run_mutations ("tmg"); }
Test (mutations, oldmoves) { run_mutations ("oldmoves"); }
Test (mutations, javafibs) { run_mutations ("javafibs"); }
Test (mutations, bgammon) { run_mutations ("bgammon"); }
Test (mutations, bgf) { run_mutations ("bgf"); }
Test (mutations, paste) { run_mutations ("paste"); }
Test (mutations, wrapped) { run_mutations ("wrapped"); }
