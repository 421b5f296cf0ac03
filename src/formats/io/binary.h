/* Little-endian numbers at any address. The caller has checked that the bytes are there. */
#pragma once

#include <glib.h>
#include <string.h>

static inline guint16
binary_u16 (const guint8 *at)
{
  return at[0] | at[1] << 8;
}

static inline int
binary_i16 (const guint8 *at)
{
  return (gint16) binary_u16 (at);
}

static inline guint32
binary_u32 (const guint8 *at)
{
  return binary_u16 (at) | (guint32) binary_u16 (at + 2) << 16;
}

static inline gint32
binary_i32 (const guint8 *at)
{
  return (gint32) binary_u32 (at);
}

static inline float
binary_f32 (const guint8 *at)
{
  guint32 bits = binary_u32 (at);
  float value = 0;

  memcpy (&value, &bits, sizeof value);
  return value;
}

static inline double
binary_f64 (const guint8 *at)
{
  guint64 bits = binary_u32 (at) | (guint64) binary_u32 (at + 4) << 32;
  double value = 0;

  memcpy (&value, &bits, sizeof value);
  return value;
}
