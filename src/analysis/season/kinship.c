/* Two records of one match agree in nearly every step, and are in step again soon after each
   difference. Matches that merely open alike part for good. */
#include "analysis/season/kinship.h"

enum
{
  /* So many steps in common are no chance. */
  TELLING_STEPS = 12,
  /* So many are enough where the same players' other record has them all, and goes on. */
  TELLING_START = 6,
  /* A step is shared if it is among so many in a row that the other course has too. */
  RUN = 3,
  /* The most steps in a row that a correction changes; twice as many with other signs of one. */
  SLIP = 2,
  KEY_STEPS = 6,
  KEYED_STEPS = 4 * KEY_STEPS,
};

Edition *
edition_new (const Record *record, const Replay *replay)
{
  Edition edition = { .id = record_identity (record, replay),
                      .version = record_version (record, replay),
                      .format = g_strdup (record->format),
                      .players = { g_strdup (record->players[0]), g_strdup (record->players[1]) },
                      .date = record_date (record),
                      .length = record->rules.match_length,
                      .true_length = record->rules.match_length,
                      .faults = replay->errors,
                      .course = record_course (record, replay) };

  return g_memdup2 (&edition, sizeof edition);
}

void
edition_free (Edition *edition)
{
  if (!edition)
    return;
  g_free (edition->file);
  g_free (edition->format);
  g_free (edition->players[0]);
  g_free (edition->players[1]);
  g_bytes_unref (edition->course);
  g_free (edition);
}

typedef struct
{
  const guint32 *steps;
  int count;
} Course;

static Course
course_of (const Edition *edition)
{
  return (Course){ g_bytes_get_data (edition->course, NULL),
                   (int) (g_bytes_get_size (edition->course) / sizeof (guint32)) };
}

/* The same whoever sits where. */
static char *
pair_of_players (const Edition *edition)
{
  g_autofree char *left = name_folded (edition->players[0]);
  g_autofree char *right = name_folded (edition->players[1]);
  bool in_order = strcmp (left, right) < 0;

  return g_strjoin ("\n", in_order ? left : right, in_order ? right : left, NULL);
}

static void
add_key (GArray *keys, const void *bytes, size_t size)
{
  gint64 key = identity_of_bytes (bytes, size);

  g_array_append_val (keys, key);
}

/* A few corrections leave one of the keys whole. A short match is filed under its players too. */
GArray *
edition_keys (const Edition *edition, bool seeking)
{
  GArray *keys = g_array_new (FALSE, FALSE, sizeof (gint64));
  Course course = course_of (edition);
  g_autofree char *pair = pair_of_players (edition);

  for (int i = 0; i + KEY_STEPS <= MIN (course.count, KEYED_STEPS); i += KEY_STEPS)
    add_key (keys, course.steps + i, KEY_STEPS * sizeof *course.steps);
  if (course.count > KEYED_STEPS)
    add_key (keys, course.steps + course.count - KEY_STEPS, KEY_STEPS * sizeof *course.steps);
  if (seeking || course.count < KEYED_STEPS)
    add_key (keys, pair, strlen (pair));
  return keys;
}

/* How much of one course another has. */
typedef struct
{
  int opening;     /* steps that are alike from the start */
  int shared;      /* steps in all */
  int widest_gap;  /* the most in a row that are not shared */
  bool ends_alike; /* its last steps before the result are shared, whatever follows in the other */
} Overlap;

static guint
run_hash (const void *steps)
{
  return ((const guint32 *) steps)[0] + 31 * ((const guint32 *) steps)[1]
         + 961 * ((const guint32 *) steps)[2];
}

static gboolean
run_equal (const void *a, const void *b)
{
  return memcmp (a, b, RUN * sizeof (guint32)) == 0;
}

static Overlap
overlap_of (Course own, Course other)
{
  g_autoptr (GHashTable) runs = g_hash_table_new (run_hash, run_equal);
  int shorter = MIN (own.count, other.count);
  Overlap overlap = { 0 };
  int ending = 0;
  int gap = 0;

  while (overlap.opening < shorter && own.steps[overlap.opening] == other.steps[overlap.opening])
    overlap.opening++;
  while (ending < shorter
         && own.steps[own.count - 1 - ending] == other.steps[other.count - 1 - ending])
    ending++;
  for (int i = 0; i + RUN <= other.count; i++)
    g_hash_table_add (runs, (void *) (other.steps + i));
  for (int i = 0, shared_to = overlap.opening; i < own.count; i++)
    {
      if (i + RUN <= own.count && g_hash_table_contains (runs, own.steps + i))
        shared_to = MAX (shared_to, i + RUN);
      bool shared = i < shared_to || i >= own.count - ending;

      overlap.shared += shared;
      gap = shared ? 0 : gap + 1;
      overlap.widest_gap = MAX (overlap.widest_gap, gap);
      if (i == own.count - 2)
        overlap.ends_alike = shared && overlap.shared > RUN && i < shared_to;
    }
  return overlap;
}

static bool
have_same_players (const Edition *a, const Edition *b)
{
  g_autofree char *first = pair_of_players (a);
  g_autofree char *second = pair_of_players (b);

  return g_str_equal (first, second);
}

bool
editions_share_place (const Edition *a, const Edition *b)
{
  return a->file[0] && !g_str_equal (a->file, "-") && g_str_equal (a->file, b->file)
         && a->number == b->number;
}

static bool
dates_differ (const Edition *a, const Edition *b)
{
  return !g_str_has_prefix (a->date.text, b->date.text)
         && !g_str_has_prefix (b->date.text, a->date.text);
}

/* Whether SHORTER and LONGER differ by no more than growth and slips of the pen. */
static bool
differ_by_slips (Course shorter, Course longer, Overlap overlap, int slip)
{
  if (overlap.opening == shorter.count)
    return true;
  if (overlap.shared < TELLING_STEPS)
    return overlap.shared >= MAX (shorter.count - 1, RUN) && longer.count - shorter.count <= 1;
  return overlap.widest_gap <= slip && 4 * overlap.shared >= 3 * shorter.count
         && (overlap.ends_alike || overlap_of (longer, shorter).widest_gap <= slip + 1);
}

/* For editions of different identities: KIN_NONE, KIN_UNCLEAR, or KIN_SAME for any sure kin. */
static Kinship
likeness (const Edition *a, const Edition *b)
{
  Course shorter = course_of (course_of (a).count <= course_of (b).count ? a : b);
  Course longer = course_of (course_of (a).count <= course_of (b).count ? b : a);
  Overlap overlap = overlap_of (shorter, longer);
  bool telling = overlap.opening >= TELLING_STEPS
                 || (overlap.shared >= TELLING_STEPS && 3 * overlap.shared >= shorter.count);
  bool same_place = editions_share_place (a, b);
  bool mended = same_place || a->faults != b->faults;
  bool close = shorter.count > 0 && differ_by_slips (shorter, longer, overlap, SLIP << mended);

  if (!close || !have_same_players (a, b) || dates_differ (a, b))
    return telling ? KIN_UNCLEAR : KIN_NONE;
  if (a->true_length != b->true_length && !same_place)
    return KIN_UNCLEAR;
  telling |= overlap.opening == shorter.count && shorter.count >= TELLING_START;
  return telling || mended || g_bytes_equal (a->course, b->course) ? KIN_SAME : KIN_UNCLEAR;
}

/* For two editions of one match. */
static Kinship
descent (const Edition *offered, const Edition *stored, Kinship if_either)
{
  Course own = course_of (offered);
  Course other = course_of (stored);
  bool same_place = editions_share_place (offered, stored);
  bool one_goes_on = overlap_of (own, other).opening == MIN (own.count, other.count);
  bool misread[]
      = { offered->length != offered->true_length, stored->length != stored->true_length };

  if (own.count != other.count
      && (one_goes_on || (!same_place && ABS (own.count - other.count) > TELLING_STEPS)))
    return own.count > other.count ? KIN_GROWN : KIN_EARLIER;
  if (misread[0] != misread[1])
    return misread[1] ? KIN_CORRECTED : KIN_EARLIER;
  /* Mending one fault in a file may bring others to light. */
  if (offered->faults != stored->faults && !(same_place && offered->faults && stored->faults))
    return offered->faults < stored->faults ? KIN_CORRECTED : KIN_EARLIER;
  if (one_goes_on && offered->length == stored->length)
    return KIN_SAME;
  /* Programs that convert a match add and drop the last forced plays of a game. */
  if (offered->id == stored->id && !same_place
      && (g_strcmp0 (offered->format, stored->format) != 0 || !have_same_players (offered, stored)))
    return KIN_SAME;
  return if_either == KIN_UNCLEAR && offered->id == stored->id ? KIN_SAME : if_either;
}

Kinship
kinship_of (const Edition *offered, const Edition *stored, Kinship if_either)
{
  Kinship kinship = offered->id == stored->id ? KIN_SAME : likeness (offered, stored);

  return kinship == KIN_SAME ? descent (offered, stored, if_either) : kinship;
}
