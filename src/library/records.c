/* Records: reading, checking and analysing them. */
#include "formats/read.h"
#include "library/call.h"
#include "report/check.h"
#include "report/json/analysis.h"

struct TablaRecords
{
  Document *document;
  char *name;
};

static TablaRecords *
records_of_document (Document *document, const char *name)
{
  if (!document)
    return NULL;

  TablaRecords *records = g_new (TablaRecords, 1);

  *records = (TablaRecords){ document, g_strdup (name) };
  return records;
}

TablaRecords *
tabla_records_read (const void *bytes, size_t size, const char *encoding, TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  g_autoptr (GBytes) copy = g_bytes_new (bytes, size);

  return records_of_document (document_read (copy, encoding, &call.error), "-");
}

TablaRecords *
tabla_records_read_file (const char *path, const char *encoding, TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);

  /* Standard input is the host's. */
  return records_of_document (
      document_read_path (g_str_equal (path, "-") ? "./-" : path, encoding, &call.error), path);
}

void
tabla_records_free (TablaRecords *records)
{
  if (!records)
    return;
  document_free (records->document);
  g_free (records->name);
  g_free (records);
}

int
tabla_records_count (const TablaRecords *records)
{
  return (int) records->document->records->len;
}

static const Record *
record_at (const TablaRecords *records, int index, GError **error)
{
  if (index >= 0 && index < tabla_records_count (records))
    return records->document->records->pdata[index];
  error_format (error, TABLA_ERROR_USAGE, "there is no record %d among %d, counted from 0", index,
                tabla_records_count (records));
  return NULL;
}

static json_t *
findings_json (const TablaRecords *records, int index, const Record *record, const Replay *replay)
{
  g_autoptr (GPtrArray) suggestions = repairs_suggest (record, replay);

  return check_json (&(Check){ records->name, tabla_records_count (records) > 1 ? index + 1 : 0,
                               record, replay, suggestions, false });
}

TablaAnswer *
tabla_check (const TablaRecords *records, int index, TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  const Record *record = record_at (records, index, &call.error);

  if (!record)
    return NULL;

  g_autoptr (Replay) replay = replay_new (record);

  return library_answer_new (findings_json (records, index, record, replay), replay->errors == 0);
}

TablaAnswer *
tabla_analyse (TablaEngine *engine, const TablaRecords *records, int index, TablaFailure **failure)
{
  g_auto (LibraryCall) call = library_call_begin (failure);
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&engine->lock);
  const Record *stored = record_at (records, index, &call.error);
  g_autoptr (Record) record = stored ? record_copy (stored) : NULL;
  AnalysisSettings settings = analysis_settings_for (engine->search);
  Analyser *analyser = engine->analyser;

  if (!record || !analyser_run (analyser, record, SPAN_MATCH, &settings, NULL, NULL, &call.error))
    return NULL;

  g_autoptr (Replay) replay = replay_new (record);
  g_autoptr (Review) review = analyser_review (analyser, record, replay, NULL);
  g_autoptr (ReviewReasons) reasons
      = review_reasons_new (analyser, review, settings.thresholds.doubtful);

  if (!cancel_check (analyser_token (analyser), &call.error))
    return NULL;

  g_autoptr (json_t) object = findings_json (records, index, record, replay);
  GString *line = g_string_new (NULL);

  json_object_set_new (object, "engine", json_string (tabla_engine_name (engine)));
  json_object_set_new (object, "plies", json_integer (engine->search.play.plies));
  analysis_json_append (line, object, review, reasons, NO_SIDE, 0);
  return library_answer_of_line (line, replay->errors == 0);
}
