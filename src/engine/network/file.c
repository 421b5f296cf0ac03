#include "engine/network/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/embed.h"
#include "base/error.h"
#include "base/output.h"
#include "engine/network/description.h"

EMBED_FILE (built_in_network, "src/engine/tabla.net");

#define NETWORK_MAGIC "TABLANET"

enum
{
  /* Above the largest shape. */
  MAX_NETWORK_BYTES = 16 << 20,
  /* Format 1 ended with a ranker of another build, of this size. */
  FORMAT_1_RANKER_BYTES = 2 * (INPUT_ROWS * 128 + 128 * 16 + 16 * 16) + 4 * (16 + 16),
};

typedef struct
{
  char magic[8];
  uint32_t format;
  /* In format 1 the layers; since then, the length of the description that follows. */
  int32_t sizes[5];
  uint8_t checksum[CHECKSUM_BYTES]; /* SHA-256 of everything else */
} NetworkHeader;

static void
compute_checksum (const NetworkHeader *header, size_t size, uint8_t sum[CHECKSUM_BYTES])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  size_t length = CHECKSUM_BYTES;

  g_checksum_update (checksum, (const guchar *) header, offsetof (NetworkHeader, checksum));
  g_checksum_update (checksum, (const guchar *) (header + 1), (gssize) (size - sizeof *header));
  g_checksum_get_digest (checksum, sum, &length);
}

static Network *
refuse_damaged (GError **error, const char *what)
{
  error_format (error, TABLA_ERROR_INVALID, "the network is damaged: its %s is wrong", what);
  return NULL;
}

/* Copies the bytes from FIRST up to END. A new network's arrays are its maker's to fill. */
static void
copy_span (const void *to, const void *first, const void *end)
{
  memcpy ((void *) to, first, (const char *) end - (const char *) first);
}

/* If FROM takes no products, their weights stay zero. */
static void
copy_layer (const Layer *to, const Layer *from)
{
  int spacing = to->inputs / from->inputs;

  copy_span (to->biases, from->biases, from->weights);
  for (int input = 0; input < from->inputs; input++)
    for (int output = 0; output < from->outputs; output++)
      ((int16_t *) to->weights)[layer_weight_index (to, input * spacing, output)]
          = from->weights[layer_weight_index (from, input, output)];
}

/* Gives each feature's row the engine's place for it. The features that FROM lacks get zeros. */
static void
copy_judge (Network *to, const Network *from, const NetworkDescription *description)
{
  size_t second = from->shape.second;
  size_t units = from->shape.width * second;

  copy_span (to->rows, from->rows, from->towers[0].second_rows);
  for (int i = 0; i < from->shape.towers; i++)
    {
      const Tower *tower = &from->towers[i];
      const int16_t *row = tower->second_rows + units;

      copy_span (to->towers[i].second_rows, tower->second_rows, row);
      for (int k = 0; k < description->intake.features; k++, row += second)
        copy_span (to->towers[i].second_rows + units + description->features[k] * second, row,
                   row + second);
      copy_layer (&to->towers[i].third, &tower->third);
      copy_layer (&to->towers[i].output, &tower->output);
    }
}

/* From FIRST, one of FROM's arrays, to the end. */
static void
copy_rest (const void *to, const void *first, const Network *from)
{
  copy_span (to, first, from->ranker_outputs + (size_t) OUTCOMES * from->shape.ranker_width);
}

/* It has no traits, so its cube heads stay zero, which gives the plain blend. What does not depend
   on the judge is the built-in network's: the bear-off's head, and the ranker. */
static Network *
read_format_1 (GBytes *file, GError **error)
{
  const NetworkHeader *header = g_bytes_get_data (file, NULL);
  g_autoptr (Network) built_in = network_new_built_in ();
  NetworkDescription description
      = { .shape = { header->sizes[0], header->sizes[1], header->sizes[2], 1,
                     built_in->shape.ranker_width } };

  if (!network_shape_check (description.shape, error))
    return NULL;
  network_description_of_format_1 (&description);

  /* Only the judge's arrays lie where the layout says. */
  size_t size = g_bytes_get_size (file) - sizeof *header;
  size_t room = network_shape_size (description.shape, description.intake);
  char *weights = g_malloc0 (room);
  g_autoptr (Network) stored
      = network_new_over (description.shape, description.intake, g_bytes_new_take (weights, room));
  size_t judge_size = (const char *) stored->heads[0].hidden.biases - weights;

  if (size != judge_size + FORMAT_1_RANKER_BYTES)
    return refuse_damaged (error, "length");
  memcpy (weights, header + 1, judge_size);

  Network *network = network_new (description.shape);

  copy_judge (network, stored, &description);
  copy_rest (network->heads[STAGE_BEAROFF].hidden.biases,
             built_in->heads[STAGE_BEAROFF].hidden.biases, built_in);
  return network;
}

static bool
suits_the_kernels (const NetworkDescription *description)
{
  for (int i = 0; i < description->intake.features; i++)
    if (description->features[i] != i)
      return false;
  return description->intake.features == FEATURES && description->intake.products;
}

static Network *
read_format_2 (GBytes *file, GError **error)
{
  const NetworkHeader *header = g_bytes_get_data (file, NULL);
  const char *text = (const char *) (header + 1);
  size_t size = g_bytes_get_size (file) - sizeof *header;
  size_t length = (uint32_t) header->sizes[0];
  NetworkDescription description;

  if (length > size || length % sizeof *header != 0)
    return refuse_damaged (error, "length");
  if (!network_description_read (text, length, &description, error))
    return NULL;
  if (size - length != network_shape_size (description.shape, description.intake))
    return refuse_damaged (error, "length");

  g_autoptr (Network) stored
      = network_new_over (description.shape, description.intake,
                          g_bytes_new_from_bytes (file, sizeof *header + length, size - length));

  if (suits_the_kernels (&description))
    return g_steal_pointer (&stored);

  Network *network = network_new (description.shape);

  copy_judge (network, stored, &description);
  copy_rest (network->heads[0].hidden.biases, stored->heads[0].hidden.biases, stored);
  return network;
}

static Network *
read_weights (GBytes *file, GError **error)
{
  const NetworkHeader *header = g_bytes_get_data (file, NULL);
  Network *network = (header->format == 1 ? read_format_1 : read_format_2) (file, error);

  if (network)
    memcpy (network->checksum, header->checksum, CHECKSUM_BYTES);
  return network;
}

Network *
network_new_built_in (void)
{
  g_autoptr (GBytes) file = g_bytes_new_static (built_in_network, EMBEDDED_SIZE (built_in_network));

  return read_weights (file, NULL);
}

static gboolean
check_header (const NetworkHeader *header, size_t size, GError **error)
{
  uint8_t checksum[CHECKSUM_BYTES];

  if (size < sizeof *header || memcmp (header->magic, NETWORK_MAGIC, sizeof header->magic) != 0)
    return error_set (error, TABLA_ERROR_INVALID, "not a tabla network");
  if (header->format < 1 || header->format > NETWORK_FORMAT)
    return error_set (error, TABLA_ERROR_UNSUPPORTED,
                      "network format %u; this release reads formats 1 to %d", header->format,
                      NETWORK_FORMAT);
  compute_checksum (header, size, checksum);
  if (memcmp (checksum, header->checksum, CHECKSUM_BYTES) != 0)
    return error_set (error, TABLA_ERROR_INVALID,
                      "the network is damaged: its length or its checksum is wrong");
  return TRUE;
}

Network *
network_load (const char *path, GError **error)
{
  FILE *stream = fopen (path, "rb");

  if (!stream)
    {
      error_format_errno (error, errno, path);
      return NULL;
    }

  /* Only the pages that the file fills are ever touched. */
  NetworkHeader *header = g_aligned_alloc (MAX_NETWORK_BYTES, 1, sizeof *header);
  size_t size = fread (header, 1, MAX_NETWORK_BYTES, stream);
  g_autoptr (GBytes) file = g_bytes_new_with_free_func (header, size, g_aligned_free, header);
  Network *network = check_header (header, size, error) ? read_weights (file, error) : NULL;

  (void) fclose (stream);
  if (!network)
    g_prefix_error (error, "%s: ", path);
  return network;
}

gboolean
network_save (const Network *network, const char *path, GError **error)
{
  g_autofree char *description = network_description_write (network->shape);
  g_autoptr (GString) file = g_string_new (NULL);
  size_t size;
  const char *weights = g_bytes_get_data (network->weights, &size);

  g_string_set_size (file, sizeof (NetworkHeader));
  g_string_append (file, description);
  /* The weights start on a cache line. */
  while (file->len % sizeof (NetworkHeader) != 0)
    g_string_append_c (file, '\n');

  int32_t length = (int32_t) (file->len - sizeof (NetworkHeader));
  NetworkHeader *header = (void *) g_string_append_len (file, weights, (gssize) size)->str;

  *header = (NetworkHeader){ NETWORK_MAGIC, NETWORK_FORMAT, { length }, { 0 } };
  compute_checksum (header, file->len, header->checksum);
  return output_write (path, file->str, file->len, NULL, error);
}
