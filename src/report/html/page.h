/* What all HTML pages share. A page is one file: the markup, style and script in
   src/report/html/web, and lines of JSON for the script to show. Users' text is only ever in those
   lines, or escaped. */
#pragma once

#include <stdbool.h>

#include "base/json.h"

typedef enum
{
  PAGE_MATCH,
  PAGE_POSITION,
  PAGE_INDEX,
  PAGE_STATS,
} PageKind;

typedef struct
{
  const char *title;
  const char *plain; /* text for a viewer that runs no scripts, or NULL */
  bool exercise;     /* with the answers hidden */
} PageOpening;

void page_begin (GString *out, PageKind kind, const PageOpening *opening);
/* Adds a line of data, and takes VALUE over. */
void page_add (GString *out, json_t *value);
/* Likewise for a LINE that json_append_line wrote. */
void page_add_line (GString *out, const char *line);
void page_end (GString *out);
