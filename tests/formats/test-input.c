#include <sys/stat.h>
#include <unistd.h>

#include "formats/expect.h"
#include "formats/io/charset.h"
#include "formats/io/folder.h"
#include "formats/io/input.h"
#include "formats/limits.h"
#include "formats/workdir.h"

#define GAME "(;GM[6];W[31hefe])"
#define PATHS(...) ((const char *const[]){ __VA_ARGS__, NULL })

TestSuite (input, .init = workdir_enter, .fini = workdir_leave);

/* A line for each input: its name, and its format, "skipped" or the error. */
static char *
walk_shard (const char *const *paths, int shard, int shards)
{
  g_autoptr (InputWalker) walker = input_walker_new (paths);
  GString *out = g_string_new (NULL);

  input_walker_set_shard (walker, shard, shards);
  for (Input *input = NULL; (input = input_walker_next (walker)); input_free (input))
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (Document) document = input_read (input, NULL, &error);
      const char *failure = !error || input_is_skipped (input, error) ? "skipped" : error->message;

      g_string_append_printf (out, "%s: %s\n", input->name,
                              document ? document->format->name : failure);
    }
  return g_string_free (out, FALSE);
}

static void
expect_walk (const char *const *paths, const char *pattern)
{
  g_autofree char *walked = walk_shard (paths, 1, 1);

  cr_expect (g_pattern_match_simple (pattern, walked), "%s", walked);
}

static GBytes *
two_files (bool zip)
{
  g_autoptr (GBytes) game = sample_bytes (GAME);
  g_autoptr (GBytes) note = sample_bytes ("Thanks for playing");
  g_autoptr (GBytes) nothing = sample_bytes ("");

  return sample_archive (zip, PATHS ("in/", "in/z.sgf", "note"),
                         (GBytes *const[]){ nothing, game, note });
}

Test (input, a_folder_is_searched_in_order_and_other_files_are_skipped)
{
  workdir_put ("d/b.xg", sample_bytes (GAME));
  workdir_put ("d/a/deep", sample_bytes (GAME));
  workdir_put ("d/Notes", sample_bytes ("Hello"));
  workdir_put ("d/empty", sample_bytes (""));
  cr_assert_eq (symlink ("..", "d/a/loop"), 0);
  cr_assert_eq (mkfifo ("d/pipe", 0600), 0);
  expect_walk (PATHS ("d/"),
               "d/Notes: skipped\nd/a/deep: sgf\nd/b.xg: sgf\nd/empty: skipped\nd/pipe: skipped\n");
  expect_walk (PATHS ("d/Notes", "gone", "d/b.xg"),
               "d/Notes: not a backgammon record*\ngone: No such file*\nd/b.xg: sgf\n");
}

Test (input, a_large_folder_is_listed_in_batches)
{
  g_autoptr (Folder) folder = folder_new (".", 4);

  for (int i = 0; i < 30; i++)
    workdir_put ((const char[]){ (char) ('A' + i * 7 % 30), '\0' }, sample_bytes (""));
  for (int i = 0; i < 30; i++)
    cr_assert_eq (*folder_next (folder, NULL), 'A' + i);
  cr_assert_null (folder_next (folder, NULL));
}

Test (input, archives_are_read_by_content_also_within_each_other)
{
  g_autoptr (GBytes) zip = two_files (true);

  workdir_put ("zip", g_bytes_ref (zip));
  workdir_put ("tgz", two_files (false));
  workdir_put ("one.gz", sample_gzip (GAME, strlen (GAME), 0));
  workdir_put ("text.gz", sample_gzip ("Hello", 5, 0));
  workdir_put ("outer", sample_archive (false, PATHS ("./i.zip"), &zip));
  workdir_put ("void", sample_archive (true, PATHS (NULL), NULL));
  expect_walk (PATHS ("zip", "tgz", "outer", "one.gz", "text.gz", "void"),
               "zip/in/z.sgf: sgf\nzip/note: skipped\ntgz/in/z.sgf: sgf\ntgz/note: skipped\n"
               "outer/i.zip/in/z.sgf: sgf\nouter/i.zip/note: skipped\none.gz: sgf\n"
               "text.gz: not a backgammon record*\nvoid: the archive is empty\n");
}

Test (input, an_archive_can_come_through_a_pipe)
{
  workdir_put ("zip", two_files (true));

  g_autofree char *output = workdir_run ("cat zip | tabla check --json -", 0);

  cr_expect (strstr (output, "-/in/z.sgf"), "%s", output);
}

Test (input, a_damaged_archive_is_an_error_and_the_walk_goes_on)
{
  g_autoptr (GBytes) tar = two_files (false);
  g_autoptr (GBytes) zip = two_files (true);

  workdir_put ("d/1", g_bytes_new_from_bytes (tar, 0, g_bytes_get_size (tar) / 2));
  workdir_put ("d/2", g_bytes_new_from_bytes (zip, 0, 20));
  workdir_put ("d/3", sample_bytes (GAME));
  expect_walk (PATHS ("d"), "d/1*: cannot unpack*\nd/2: cannot unpack*\nd/3: sgf\n");
}

Test (input, large_files_and_deep_archives_are_refused)
{
  GBytes *nest = sample_bytes (GAME);

  for (int depth = 0; depth <= MAX_ARCHIVE_DEPTH; depth++)
    {
      g_autoptr (GBytes) inner = nest;

      nest = sample_archive (true, PATHS ("n"), &inner);
    }
  workdir_put ("d/nest", nest);
  workdir_put ("d/bomb", sample_gzip (GAME, strlen (GAME), MAX_FILE_BYTES));
  workdir_put ("d/huge", g_bytes_new_take (g_strdup_printf ("%-9999s", GAME), 9999));
  workdir_put ("d/video", sample_bytes (""));
  cr_assert_eq (truncate ("d/huge", MAX_FILE_BYTES + 1), 0);
  cr_assert_eq (truncate ("d/video", MAX_FILE_BYTES + 1), 0);
  expect_walk (PATHS ("d"), "d/bomb: over the limit of 128 MiB for a file\n"
                            "d/huge: over the limit of 128 MiB for a file\n"
                            "d/nest/n/n/n/n: over the limit of 4 archives within each other\n"
                            "d/video: skipped\n");
}

Test (input, an_archive_inflates_only_so_far)
{
  enum
  {
    MEMBERS = 2 * INFLATION_ALLOWANCE / MEBIBYTE
  };
  g_autoptr (GBytes) member = sample_gzip (GAME, strlen (GAME), MEBIBYTE);
  g_autoptr (InputWalker) walker = input_walker_new (PATHS ("bomb"));
  g_autoptr (Input) input = NULL;
  const char *names[MEMBERS + 1] = { NULL };
  GBytes *members[MEMBERS];

  for (int i = 0; i < MEMBERS; i++)
    {
      names[i] = "member";
      members[i] = member;
    }
  workdir_put ("bomb", sample_archive (false, names, members));
  while ((input = input_walker_next (walker)) && !input->error)
    input_free (input);
  cr_assert_not_null (input);
  cr_expect (strstr (input->error->message, "inflates past the limit of 512 MiB"));
  cr_expect_null (input_walker_next (walker));
}

Test (input, shards_share_the_files_out_wherever_the_folder_is)
{
  g_autofree char *all = NULL;
  gsize total = 0;

  for (char name[] = "one/a"; name[4] <= 'z'; name[4]++)
    workdir_put (name, name[4] % 5 ? sample_bytes (GAME) : two_files (name[4] % 2));
  cr_assert_eq (symlink ("one", "two"), 0);
  all = walk_shard (PATHS ("one"), 1, 1);
  for (int shard = 1; shard <= 3; shard++)
    {
      g_autofree char *here = walk_shard (PATHS ("one"), shard, 3);
      g_autofree char *walked = walk_shard (PATHS ("two/"), shard, 3);
      g_autoptr (GString) there = g_string_new (walked);

      g_string_replace (there, "two/", "one/", 0);
      cr_expect_str_eq (here, there->str);
      cr_expect (*here && strlen (here) < strlen (all));
      total += strlen (here);
    }
  cr_expect_eq (total, strlen (all));
}

Test (input, the_inputs_can_be_counted_first)
{
  g_autoptr (InputWalker) files = input_walker_new (PATHS ("d"));
  g_autoptr (InputWalker) piped = input_walker_new (PATHS ("d", "-"));

  workdir_put ("d/a", sample_bytes (GAME));
  workdir_put ("d/b", two_files (true));
  cr_expect_eq (input_walker_count (files), 3);
  cr_expect_eq (input_walker_count (piped), 0);
}

Test (input, one_record_is_taken_from_an_archive_but_not_one_of_several)
{
  g_autoptr (GError) error = NULL;

  workdir_put ("d/a", two_files (true));
  workdir_put ("d/b", sample_bytes (GAME));

  g_autoptr (Document) document = document_read_path ("d/a", NULL, NULL);

  cr_expect_not_null (document);
  cr_assert_null (document_read_path ("d", NULL, &error));
  cr_expect (strstr (error->message, "more than one"));
}

Test (input, damage_to_a_container_never_changes_a_record_in_silence)
{
  g_autoptr (Record) record = sample_match (1, 1);
  g_autoptr (GBytes) text = sample_write (record, &FORMAT_MAT);
  GBytes *containers[] = {
    sample_gzip (g_bytes_get_data (text, NULL), g_bytes_get_size (text), 0),
    sample_archive (true, PATHS ("m"), &text),
    sample_archive (false, PATHS ("m", "n"), (GBytes *const[]){ text, text }),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (containers); i++)
    {
      gsize size = 0;
      g_autofree guint8 *data = g_bytes_unref_to_data (containers[i], &size);

      for (gsize at = 0; at < MIN (size, 1000); at += 7)
        {
          g_autoptr (InputWalker) walker = input_walker_new (PATHS ("damaged"));

          data[at] ^= 4;
          workdir_put ("damaged", g_bytes_new (data, size));
          data[at] ^= 4;
          for (Input *input = NULL; (input = input_walker_next (walker)); input_free (input))
            cr_assert (input->error || g_bytes_equal (input->bytes, text), "%zu at %zu", i, at);
        }
    }
}

Test (input, a_wrong_checksum_is_found_in_a_pipe_too_and_joined_parts_are_one_file)
{
  workdir_put ("game", sample_bytes (GAME));
  g_free (workdir_run ("tar cf t game && gzip -k t game && cat game.gz game.gz >two.gz && "
                       "(head -c -8 t.gz; printf XXXX; tail -c 4 t.gz) >bad.gz",
                       0));
  expect_walk (PATHS ("two.gz", "bad.gz"), "two.gz: sgf\nbad.gz: *damaged*\n");

  g_autofree char *output = workdir_run ("cat bad.gz | tabla check -", 2);

  cr_expect (strstr (output, "damaged"), "%s", output);
}

Test (input, an_archive_that_is_named_must_hold_a_record)
{
  g_autoptr (GBytes) page = sample_bytes ("<w/>");

  workdir_put ("d/letter.docx", sample_archive (true, PATHS ("document.xml"), &page));
  expect_walk (PATHS ("d"), "d/letter.docx/document.xml: skipped\n");
  expect_walk (PATHS ("d/letter.docx"), "*skipped\nd/letter.docx: not a backgammon record*");
}

Test (input, a_text_must_show_a_record_in_its_first_part)
{
  g_autofree char *preamble = g_strnfill (MAX_PREAMBLE_BYTES, '\n');
  g_autofree char *late = g_strconcat (preamble, " 1) 31: 8/5 6/5\n", NULL);

  workdir_put ("late", sample_bytes (late));
  workdir_put ("soon", sample_bytes (late + 100));
  expect_walk (PATHS ("late", "soon"), "late: *none in its first 256 KiB\nsoon: gam\n");
}

Test (input, names_in_old_archives_are_decoded)
{
  static const char *const CASES[][3] = {
    { "J\x81rgen", NULL, "Jürgen" },
    { "J\x9brgen", NULL, "Jørgen" },
    { "J\xfcrgen \xe9t\xe9", NULL, "Jürgen été" },
    { "Jürgen", "CP1251", "Jürgen" },
    { "\x88\xa2\xa0\xad", "CP1251", "Иван" },
    { "\xc8\xe2\xe0\xed", "CP1251", "Иван" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (CASES); i++)
    {
      g_autofree char *name = charset_decode_name (CASES[i][0], CASES[i][1]);

      cr_expect_str_eq (name, CASES[i][2]);
    }
}

#ifdef ARCHIVE_SONAME
Test (input, only_an_archive_needs_libarchive)
{
  workdir_put ("broken/" ARCHIVE_SONAME, sample_bytes (""));
  workdir_put ("a.sgf.gz", sample_gzip (GAME, strlen (GAME), 0));
  workdir_put ("b.zip", two_files (true));
  g_free (workdir_run ("LD_LIBRARY_PATH=broken tabla check a.sgf.gz", 0));

  g_autofree char *said = workdir_run ("LD_LIBRARY_PATH=broken tabla check b.zip", 2);

  cr_expect (strstr (said, "b.zip: cannot unpack without libarchive"), "%s", said);
}
#endif
