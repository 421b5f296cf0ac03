/* The functions of libarchive. It draws in libxml2, ICU and the C++ library, which would be much of
   the program's start-up, so it is loaded only when an archive is met. Where configure cannot find
   its ARCHIVE_SONAME, it is linked as usual. */
#pragma once

#include <archive.h>
#include <archive_entry.h>
#include <glib.h>

/* clang-format off */
#define LIBARCHIVE_FUNCTIONS(EACH) \
  EACH (entry_filetype) \
  EACH (entry_hardlink) \
  EACH (entry_pathname) \
  EACH (entry_size) \
  EACH (error_string) \
  EACH (filter_code) \
  EACH (format) \
  EACH (read_data) \
  EACH (read_free) \
  EACH (read_new) \
  EACH (read_next_header) \
  EACH (read_open) \
  EACH (read_open_fd) \
  EACH (read_support_filter_bzip2) \
  EACH (read_support_filter_xz) \
  EACH (read_support_format_empty) \
  EACH (read_support_format_raw) \
  EACH (read_support_format_tar) \
  EACH (read_support_format_zip) \
  EACH (set_error)
/* clang-format on */

typedef struct
{
#define LIBARCHIVE_FIELD(name) __typeof__ (archive_##name) *name;
  LIBARCHIVE_FUNCTIONS (LIBARCHIVE_FIELD)
#undef LIBARCHIVE_FIELD
} Libarchive;

/* Safe on any thread. The library stays loaded. */
const Libarchive *libarchive_get (GError **error);
