/* What the library's files share. */
#pragma once

#include <locale.h>

#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "analysis/analyser.h"
#include "base/json.h"
#include "ids/id_text.h"
#include "library/tabla.h"

struct TablaPosition
{
  Position position;
  IdText xgid;
  IdText gnubg_id;
};

struct TablaEngine
{
  GMutex lock; /* over the analyser's questions and SEARCH */
  Analyser *analyser;
  SearchPair search;
};

/* One call from outside. While it lasts, numbers are written with a point whatever the host's
   locale. When it ends, its error becomes the caller's failure. */
typedef struct
{
  GError *error;
  TablaFailure **failure;
  locale_t own;
  locale_t hosts;
} LibraryCall;

LibraryCall library_call_begin (TablaFailure **failure);
void library_call_end (LibraryCall *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LibraryCall, library_call_end)

/* Takes JSON, a line. */
TablaAnswer *library_answer_of_line (GString *json, bool legal);
/* Takes OBJECT. */
TablaAnswer *library_answer_new (json_t *object, bool legal);
/* CHANCES are NULL for a choice that was not judged. */
void library_answer_add (TablaAnswer *answer, const char *choice, double equity,
                         const Chances *chances);
