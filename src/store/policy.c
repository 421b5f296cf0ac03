#include "store/policy.h"

void
ruling_clear (Ruling *ruling)
{
  g_clear_pointer (&ruling->displaced, g_ptr_array_unref);
  g_clear_pointer (&ruling->notices, g_ptr_array_unref);
}

static gboolean
add_candidate (Store *store, const Offer *offer, gint64 id, GPtrArray *candidates, GError **error)
{
  for (guint i = 0; i < candidates->len; i++)
    if (((const Edition *) candidates->pdata[i])->id == id)
      return TRUE;
  if (offer->fellows && g_hash_table_contains (offer->fellows, &id))
    return TRUE;
  Edition *edition = facts_read (store, id, error);

  if (edition)
    g_ptr_array_add (candidates, edition);
  return edition != NULL;
}

/* The stored matches that may be kin. */
static GPtrArray *
find_candidates (Store *store, const Offer *offer, GError **error)
{
  g_autoptr (GPtrArray) candidates = g_ptr_array_new_with_free_func ((GDestroyNotify) edition_free);
  g_autoptr (GArray) keys = edition_keys (offer->edition, true);

  for (guint key = 0; key < keys->len; key++)
    {
      g_autoptr (GArray) ids = sql_query_ids (
          store,
          "SELECT id FROM matches WHERE id IN (?1, ?2)"
          " UNION SELECT match_id FROM match_keys WHERE key = ?3",
          SQL_VALUES (sql_integer (offer->edition->id), sql_integer (offer->stored_id),
                      sql_integer (g_array_index (keys, gint64, key))),
          error);

      if (!ids)
        return NULL;
      for (guint i = 0; i < ids->len; i++)
        if (!add_candidate (store, offer, g_array_index (ids, gint64, i), candidates, error))
          return NULL;
    }
  return g_steal_pointer (&candidates);
}

/* The order in which one run over a folder meets files. */
static bool
comes_first (const Edition *a, const Edition *b)
{
  g_autofree char *first = g_strdelimit (g_strdup (a->file), "/", '\1');
  g_autofree char *second = g_strdelimit (g_strdup (b->file), "/", '\1');
  int order = strcmp (first, second);

  return order < 0 || (order == 0 && a->number < b->number);
}

/* What an offer means for one stored match. */
typedef struct
{
  bool replaces;
  const char *reason; /* NULL if it is not worth a word */
} Award;

static Award
award_analysis (const Offer *offer, const Edition *stored)
{
  static const char *const merits[] = { [MERIT_NEWER_NETWORK] = "its network is newer",
                                        [MERIT_DEEPER] = "it is deeper",
                                        [MERIT_MORE_COMPLETE] = "it is more complete" };
  const Grade *grade = &offer->edition->grade;
  Merit own = grade_merit (grade, &stored->grade);
  Merit other = grade_merit (&stored->grade, grade);
  /* Without its file, an imported analysis could never be had again. */
  bool precious = offer->stored_id && g_str_equal (stored->grade.engine, IMPORTED_ENGINE);

  if (own != MERIT_NONE)
    return (Award){ true, merits[own] };
  if (offer->redo && !(precious && other != MERIT_NONE))
    return (Award){ true, "--redo asks for it" };
  if (other != MERIT_NONE)
    return (Award){ false,
                    offer->shard || (offer->foreseen && !offer->redo) ? NULL : merits[other] };
  /* So that neither the shards nor their order change the result. */
  if (offer->shard && comes_first (offer->edition, stored))
    return (Award){ true, "it is as good, and its file comes first" };
  if (offer->edited && g_str_equal (grade->engine, stored->grade.engine))
    return (Award){ true, "it is as good, and the later" };
  return (Award){ false, NULL };
}

static Award
award_for (const Offer *offer, const Edition *stored, Kinship kinship)
{
  const Edition *own = offer->edition;

  if (kinship == KIN_EARLIER && g_bytes_get_size (own->course) < g_bytes_get_size (stored->course))
    return (Award){ false, "it is a longer record of this match" };
  if (kinship == KIN_EARLIER && !(offer->redo && editions_share_place (own, stored)))
    return (Award){ false, own->faults > stored->faults
                               ? "it is this match with fewer faults"
                               : "it is a corrected record of this match" };
  if (grade_is_fragment (&own->grade, &stored->grade))
    return (Award){ false, "it is more complete" };
  if (kinship == KIN_SAME || kinship == KIN_EARLIER)
    return award_analysis (offer, stored);
  if (stored->length != stored->true_length)
    return (Award){ true, "that was a money game taken for a match" };
  return (Award){ true, kinship == KIN_GROWN ? "the match has grown" : "the record was corrected" };
}

static char *
place_of (const Edition *edition)
{
  const char *file = edition->file[0] ? edition->file : "a match with no file";

  return edition->number > 1 ? g_strdup_printf ("%s, match %d", file, edition->number)
                             : g_strdup (file);
}

static char *
notice_of (const Offer *offer, const Edition *stored, const Award *award)
{
  const Grade *grades[] = { &offer->edition->grade, &stored->grade };
  g_autofree char *own = grade_words (grades[0]->engine, grades[0]->plies, grades[0]->rolled_out);
  g_autofree char *other = grade_words (grades[1]->engine, grades[1]->plies, grades[1]->rolled_out);
  g_autofree char *place = place_of (offer->edition);
  g_autofree char *other_place = place_of (stored);
  g_autofree char *subject
      = offer->shard ? g_strdup_printf ("%s in %s", place, offer->shard) : g_strdup (place);

  if (!award)
    return g_strdup_printf ("%s may be the same match as the stored %s, but that is unclear, so "
                            "both are kept; `tabla matches --remove %" G_GINT64_FORMAT
                            "` forgets the stored one",
                            subject, other_place, stored->id);
  if (award->replaces)
    return g_strdup_printf ("%s (%s) replaced the stored %s (%s): %s", subject, own, other_place,
                            other, award->reason);
  return g_strdup_printf ("%s is left out, and the stored %s (%s) is kept: %s", subject,
                          other_place, other, award->reason);
}

/* Whether the store has this very record, which is then no new correction. */
static bool
is_familiar (const Offer *offer, const GPtrArray *candidates)
{
  for (guint i = 0; i < candidates->len; i++)
    {
      const Edition *stored = candidates->pdata[i];

      if (stored->id == offer->stored_id
          || (stored->id == offer->edition->id && stored->version == offer->edition->version))
        return true;
    }
  return false;
}

static bool
is_among (const GArray *versions, const Edition *edition)
{
  for (guint i = 0; i < versions->len; i++)
    if (g_array_index (versions, gint64, i) == edition->version)
      return true;
  return false;
}

/* Of two records that are equally sound, the one that comes later is the correction, unless it was
   once corrected itself. Among shards that is the one that a run over the folder would meet later.
 */
static Kinship
presumed_kinship (const Offer *offer, const Edition *stored, const GArray *superseded)
{
  const Edition *own = offer->edition;
  bool outdated = is_among (superseded, own);

  if (!offer->shard)
    return outdated && !editions_share_place (own, stored) ? KIN_EARLIER : KIN_CORRECTED;
  if (outdated || is_among (superseded, stored))
    return outdated ? KIN_EARLIER : KIN_CORRECTED;
  return comes_first (own, stored) ? KIN_EARLIER : KIN_CORRECTED;
}

static Kinship
kinship_to (const Offer *offer, const Edition *stored, Kinship if_either)
{
  if (stored->id != offer->stored_id)
    return kinship_of (offer->edition, stored, if_either);
  return stored->length == stored->true_length ? KIN_SAME : KIN_CORRECTED;
}

/* An offer is taken only if it beats all its kin. */
static void
rule_among (const Offer *offer, GPtrArray *candidates, const GArray *superseded, Ruling *ruling)
{
  bool familiar = is_familiar (offer, candidates);

  ruling->outcome = STORE_ADDED;
  for (guint i = 0; i < candidates->len; i++)
    {
      const Edition *stored = candidates->pdata[i];
      Kinship kinship = kinship_to (
          offer, stored, familiar ? KIN_UNCLEAR : presumed_kinship (offer, stored, superseded));

      if (kinship == KIN_UNCLEAR && !familiar)
        g_ptr_array_add (ruling->notices, notice_of (offer, stored, NULL));
      if (kinship == KIN_NONE || kinship == KIN_UNCLEAR)
        continue;
      Award award = award_for (offer, stored, kinship);

      ruling->outcome = award.replaces ? STORE_REPLACED : STORE_KEPT;
      if (!award.replaces)
        g_ptr_array_set_size (ruling->notices, 0);
      if (award.reason)
        g_ptr_array_add (ruling->notices, notice_of (offer, stored, &award));
      if (!award.replaces)
        return;
      g_ptr_array_add (ruling->displaced, g_steal_pointer (&candidates->pdata[i]));
    }
}

gboolean
policy_rule (Store *store, const Offer *offer, Ruling *ruling, GError **error)
{
  g_autoptr (GPtrArray) candidates = find_candidates (store, offer, error);
  g_autoptr (GArray) superseded
      = candidates ? sql_query_ids (store, "SELECT version FROM superseded_versions", NULL, error)
                   : NULL;

  ruling->displaced = g_ptr_array_new_with_free_func ((GDestroyNotify) edition_free);
  ruling->notices = g_ptr_array_new_with_free_func (g_free);
  if (!superseded)
    return FALSE;
  rule_among (offer, candidates, superseded, ruling);
  return TRUE;
}

gboolean
policy_enforce (Store *store, const Offer *offer, Ruling *ruling, GError **error)
{
  g_ptr_array_extend_and_steal (store->notices, g_steal_pointer (&ruling->notices));
  for (guint i = 0; ruling->outcome == STORE_REPLACED && i < ruling->displaced->len; i++)
    {
      const Edition *old = ruling->displaced->pdata[i];
      const SqlValue *values = SQL_VALUES (sql_integer (old->id), sql_integer (old->version),
                                           sql_integer (offer->edition->version));

      if (!sql_query (store, "DELETE FROM matches WHERE id = ?1", values, NULL, NULL, error)
          || !sql_query (store, "REPLACE INTO superseded_versions SELECT ?2 WHERE ?2 <> ?3", values,
                         NULL, NULL, error))
        return FALSE;
    }
  return TRUE;
}
