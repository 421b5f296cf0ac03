#include "formats/io/libarchive.h"

#include "base/error.h"

#ifdef ARCHIVE_SONAME

#include <dlfcn.h>
#include <stddef.h>
#include <string.h>

static const struct
{
  const char *name;
  size_t offset;
} SYMBOLS[] = {
#define LIBARCHIVE_SYMBOL(name) { "archive_" #name, offsetof (Libarchive, name) },
  LIBARCHIVE_FUNCTIONS (LIBARCHIVE_SYMBOL)
};

/* Gives why it failed, or NULL. */
static gpointer
load (gpointer functions)
{
  void *library = dlopen (ARCHIVE_SONAME, RTLD_LAZY | RTLD_LOCAL);

  for (gsize i = 0; i < G_N_ELEMENTS (SYMBOLS); i++)
    {
      void *function = library ? dlsym (library, SYMBOLS[i].name) : NULL;

      if (!function)
        return g_strdup (dlerror ());
      memcpy ((char *) functions + SYMBOLS[i].offset, &function, sizeof function);
    }
  return NULL;
}

const Libarchive *
libarchive_get (GError **error)
{
  static GOnce loading = G_ONCE_INIT;
  static Libarchive functions;
  const char *failure = g_once (&loading, load, &functions);

  if (!failure)
    return &functions;
  error_format (error, TABLA_ERROR_UNSUPPORTED,
                "cannot unpack without libarchive, so install that or unpack the file first (%s)",
                failure);
  return NULL;
}

#else

const Libarchive *
libarchive_get (G_GNUC_UNUSED GError **error)
{
#define LIBARCHIVE_ADDRESS(name) archive_##name,
  static const Libarchive FUNCTIONS = { LIBARCHIVE_FUNCTIONS (LIBARCHIVE_ADDRESS) };

  return &FUNCTIONS;
}

#endif
