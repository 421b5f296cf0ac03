/* A network is used in place, so its file is laid out as the kernels read it: a header, then each
   array in the order of Network's fields, little-endian. */
#include "engine/network.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/embed.h"
#include "base/error.h"
#include "base/output.h"

G_STATIC_ASSERT (G_BYTE_ORDER == G_LITTLE_ENDIAN);

EMBED_FILE (built_in_network, "src/engine/tabla.net");

#define MAGIC "TABLANET"

typedef struct
{
  char magic[8];
  uint32_t format;
  int32_t width, second, third;
  int32_t ranker_width, ranker_hidden;
  uint8_t checksum[32]; /* SHA-256 of everything else */
} Header;

/* Hands out the arrays of a file one after another, or only measures them if DATA is NULL. */
typedef struct
{
  const char *data;
  size_t size;
} Layout;

static const void *
layout_take (Layout *layout, size_t count, size_t size)
{
  const char *start = layout->data ? layout->data + layout->size : NULL;

  layout->size += count * size;
  return start;
}

static Layer
layout_take_layer (Layout *layout, int inputs, int outputs)
{
  const int32_t *biases = layout_take (layout, outputs, sizeof (int32_t));

  return (Layer){ inputs, outputs, biases,
                  layout_take (layout, (size_t) inputs * outputs, sizeof (int16_t)) };
}

/* Returns the file's size. */
static size_t
lay_out (Network *network, NetworkShape shape, const char *data)
{
  Layout layout = { data, sizeof (Header) };

  network->shape = shape;
  network->rows = layout_take (&layout, (size_t) INPUT_ROWS * shape.width, sizeof (int16_t));
  network->second_rows
      = layout_take (&layout, (size_t) (shape.width + FEATURES) * shape.second, sizeof (int16_t));
  network->third = layout_take_layer (&layout, shape.second, shape.third);
  network->output = layout_take_layer (&layout, shape.third, OUTPUT_SLOTS);
  network->ranker_rows
      = layout_take (&layout, (size_t) INPUT_ROWS * RANKER_WIDTH, sizeof (int16_t));
  network->ranker_hidden = layout_take_layer (&layout, RANKER_WIDTH, RANKER_HIDDEN);
  network->ranker_output = layout_take_layer (&layout, RANKER_HIDDEN, OUTPUT_SLOTS);
  return layout.size;
}

static NetworkShape
header_shape (const Header *header)
{
  return (NetworkShape){ header->width, header->second, header->third };
}

/* Takes FILE, which is sound. */
static Network *
network_of_file (GBytes *file)
{
  Network *network = g_new0 (Network, 1);
  const void *data = g_bytes_get_data (file, NULL);

  lay_out (network, header_shape (data), data);
  network->file = file;
  return network;
}

static Header *
network_header (const Network *network)
{
  return (Header *) g_bytes_get_data (network->file, NULL);
}

static gboolean
is_multiple_up_to (int value, int unit, int most)
{
  return value > 0 && value <= most && value % unit == 0;
}

gboolean
network_shape_check (NetworkShape shape, GError **error)
{
  if (is_multiple_up_to (shape.width, WIDTH_UNIT, MAX_WIDTH)
      && is_multiple_up_to (shape.second, LAYER_UNIT, MAX_LAYER)
      && is_multiple_up_to (shape.third, LAYER_UNIT, MAX_LAYER))
    return TRUE;
  return error_set (error, TABLA_ERROR_UNSUPPORTED,
                    "layers of %d, %d and %d: the first must be a multiple of %d up to %d, and the "
                    "others multiples of %d up to %d",
                    shape.width, shape.second, shape.third, WIDTH_UNIT, MAX_WIDTH, LAYER_UNIT,
                    MAX_LAYER);
}

Network *
network_new (NetworkShape shape)
{
  size_t size = lay_out (&(Network){ 0 }, shape, NULL);
  Header *header = g_aligned_alloc0 (size, 1, sizeof *header);

  *header = (Header){ MAGIC,       NETWORK_FORMAT, shape.width,   shape.second,
                      shape.third, RANKER_WIDTH,   RANKER_HIDDEN, { 0 } };
  return network_of_file (g_bytes_new_with_free_func (header, size, g_aligned_free, header));
}

void
network_seal (Network *network)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  Header *header = network_header (network);
  size_t length = sizeof header->checksum;

  g_checksum_update (checksum, (const guchar *) header, offsetof (Header, checksum));
  g_checksum_update (checksum, (const guchar *) (header + 1),
                     (gssize) (g_bytes_get_size (network->file) - sizeof *header));
  g_checksum_get_digest (checksum, header->checksum, &length);
}

Network *
network_new_built_in (void)
{
  return network_of_file (g_bytes_new_static (built_in_network, EMBEDDED_SIZE (built_in_network)));
}

static gboolean
read_header (FILE *file, Header *header, GError **error)
{
  if (fread (header, sizeof *header, 1, file) != 1
      || memcmp (header->magic, MAGIC, sizeof header->magic) != 0)
    return error_set (error, TABLA_ERROR_INVALID, "not a tabla network");
  if (header->format != NETWORK_FORMAT)
    return error_set (error, TABLA_ERROR_UNSUPPORTED,
                      "network format %u; this release reads format %d", header->format,
                      NETWORK_FORMAT);
  return network_shape_check (header_shape (header), error);
}

static Network *
read_network (FILE *file, GError **error)
{
  Header stored;

  if (!read_header (file, &stored, error))
    return NULL;

  g_autoptr (Network) network = network_new (header_shape (&stored));
  Header *header = network_header (network);
  size_t size = g_bytes_get_size (network->file) - sizeof *header;

  if (fread (header + 1, size, 1, file) != 1 || fgetc (file) != EOF)
    {
      error_format (error, TABLA_ERROR_INVALID, "the network is damaged: its length is wrong");
      return NULL;
    }
  network_seal (network);
  if (memcmp (header, &stored, sizeof stored) != 0)
    {
      error_format (error, TABLA_ERROR_INVALID, "the network is damaged: its checksum is wrong");
      return NULL;
    }
  return g_steal_pointer (&network);
}

Network *
network_load (const char *path, GError **error)
{
  FILE *file = fopen (path, "rb");

  if (!file)
    {
      error_format_errno (error, errno, path);
      return NULL;
    }

  Network *network = read_network (file, error);

  (void) fclose (file);
  if (!network)
    g_prefix_error (error, "%s: ", path);
  return network;
}

gboolean
network_save (const Network *network, const char *path, GError **error)
{
  return output_write (path, (const char *) network_header (network),
                       g_bytes_get_size (network->file), NULL, error);
}

void
network_free (Network *network)
{
  if (!network)
    return;
  g_bytes_unref (network->file);
  g_free (network);
}

char *
network_name (const Network *network)
{
  const uint8_t *sum = network_header (network)->checksum;

  return g_strdup_printf ("tabla-%02x%02x%02x%02x", sum[0], sum[1], sum[2], sum[3]);
}
