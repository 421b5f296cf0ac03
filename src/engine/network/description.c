#include "engine/network/description.h"

#include "base/error.h"

enum
{
  /* Format 1 had the first so many of each side's features, and the last. */
  FORMAT_1_FEATURES = 23,
};

/* In the order of features_compute.h. */
static const char *const SIDE_FEATURES[FEATURES_A_SIDE - 1] = {
  "hits",
  "double-hits",
  "points",
  "home-points",
  "points-on-blot",
  "blocked",
  "pips-hit",
  "last-trapped",
  "most-trapped",
  "blockade",
  "prime",
  "closed",
  "closed-on-bar",
  "blots",
  "home-blots",
  "pips-to-pass",
  "timing",
  "last",
  "anchor",
  "pips",
  "off",
  "race-lead",
  "gammon-lead",
  "unsafe",
  "good-rolls",
  "outer-hits",
  "anchoring",
  "trapped-anywhere",
  "at-edge",
  "prime-to-roll",
  "prime-spares",
};

static const char *const TOWER_NAMES[] = { "all", "race;early;middle;late;home" };

static const char PRODUCTS[] = "squares;partners";

/* What has only one form so far. A file that says otherwise is from a later release. */
static const struct
{
  const char *group, *key, *value;
} CONSTANTS[] = {
  { "judge", "inputs", "checkers" },
  { "judge", "outputs",
    "win;win-gammon;win-backgammon;lose-gammon;lose-backgammon;volatility;10 traits" },
  { "cube", "heads", "race;early;middle;late;home;bear-off" },
  { "cube", "inputs",
    "10 traits;lead;doubt;2 gammon-shares;backgammon-lead;gammon-lead;2 access;jacoby;dead;"
    "promise;2 past-cash-points;2 cash-points;2 gammon-values;2 recash-points;doubled;2 gains" },
  { "cube", "layers", "64" },
  { "cube", "outputs", "efficiency;offset" },
  { "ranker", "inputs", "checkers" },
  { "ranker", "activation", "square" },
  { "ranker", "outputs", "win;win-gammon;win-backgammon;lose-gammon;lose-backgammon" },
};

static GStrv
feature_names (void)
{
  GStrv names = g_new0 (char *, FEATURES + 1);

  for (int side = 0; side < 2; side++)
    {
      char **name = names + (size_t) side * FEATURES_A_SIDE;

      for (size_t i = 0; i < G_N_ELEMENTS (SIDE_FEATURES); i++)
        *name++ = g_strconcat (side ? "other-" : "mover-", SIDE_FEATURES[i], NULL);
      *name = g_strdup (side ? "one" : "contact");
    }
  return names;
}

char *
network_description_write (NetworkShape shape)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) names = feature_names ();

  g_key_file_set_string_list (file, "judge", "features", (const char **) names, FEATURES);
  g_key_file_set_integer_list (file, "judge", "layers",
                               (int[]){ shape.width, shape.second, shape.third }, 3);
  g_key_file_set_value (file, "judge", "products", PRODUCTS);
  g_key_file_set_value (file, "judge", "towers", TOWER_NAMES[shape.towers > 1]);
  for (size_t i = 0; i < G_N_ELEMENTS (CONSTANTS); i++)
    g_key_file_set_value (file, CONSTANTS[i].group, CONSTANTS[i].key, CONSTANTS[i].value);
  g_key_file_set_integer (file, "ranker", "layers", shape.ranker_width);
  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
refuse (GError **error, const char *group, const char *key)
{
  return error_set (error, TABLA_ERROR_UNSUPPORTED,
                    "this release does not know the %s of the network's %s", key, group);
}

static bool
says (GKeyFile *file, const char *group, const char *key, const char *expected)
{
  g_autofree char *value = g_key_file_get_value (file, group, key, NULL);

  return g_strcmp0 (value, expected) == 0;
}

static gboolean
read_shape (GKeyFile *file, NetworkShape *shape, GError **error)
{
  size_t count = 0;
  g_autofree int *layers = g_key_file_get_integer_list (file, "judge", "layers", &count, NULL);
  bool shared = says (file, "judge", "towers", TOWER_NAMES[0]);

  if (!layers || count != 3)
    return refuse (error, "judge", "layers");
  if (!shared && !says (file, "judge", "towers", TOWER_NAMES[1]))
    return refuse (error, "judge", "towers");
  *shape = (NetworkShape){ layers[0], layers[1], layers[2], shared ? 1 : JUDGED_STAGES,
                           g_key_file_get_integer (file, "ranker", "layers", NULL) };
  return network_shape_check (*shape, error);
}

static gboolean
read_features (GKeyFile *file, NetworkDescription *description, GError **error)
{
  g_auto (GStrv) known = feature_names ();
  g_auto (GStrv) names = g_key_file_get_string_list (file, "judge", "features", NULL, NULL);
  bool taken[FEATURES] = { false };

  description->intake.features = 0;
  for (char **name = names; name && *name; name++)
    {
      int place = 0;

      while (place < FEATURES && (taken[place] || !g_str_equal (*name, known[place])))
        place++;
      if (place == FEATURES)
        return error_set (error, TABLA_ERROR_UNSUPPORTED,
                          "this release does not know the network's feature '%.40s'", *name);
      taken[place] = true;
      description->features[description->intake.features++] = place;
    }
  return names ? TRUE : refuse (error, "judge", "features");
}

gboolean
network_description_read (const char *text, size_t length, NetworkDescription *description,
                          GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (!g_key_file_load_from_data (file, text, length, G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
    return error_set (error, TABLA_ERROR_INVALID, "the network's description cannot be read");
  for (size_t i = 0; i < G_N_ELEMENTS (CONSTANTS); i++)
    if (!says (file, CONSTANTS[i].group, CONSTANTS[i].key, CONSTANTS[i].value))
      return refuse (error, CONSTANTS[i].group, CONSTANTS[i].key);
  description->intake.products = g_key_file_has_key (file, "judge", "products", NULL);
  if (description->intake.products && !says (file, "judge", "products", PRODUCTS))
    return refuse (error, "judge", "products");
  return read_shape (file, &description->shape, error) && read_features (file, description, error);
}

void
network_description_of_format_1 (NetworkDescription *description)
{
  description->intake = (NetworkIntake){ 0 };
  for (int place = 0; place < FEATURES; place++)
    if (place % FEATURES_A_SIDE < FORMAT_1_FEATURES || (place + 1) % FEATURES_A_SIDE == 0)
      description->features[description->intake.features++] = place;
}
