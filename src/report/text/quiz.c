#include "report/text/quiz.h"

#include "base/text.h"
#include "ids/ids.h"
#include "report/text/decision.h"
#include "report/text/stats.h"

void
quiz_question_append (GString *out, const Mistake *mistake, const char *heading,
                      const TextLayout *layout)
{
  style_append (out, layout->colour, STYLE_BOLD, "%s", heading);
  g_string_append_printf (out, "  %s\n", xgid_write (&mistake->position).text);
  mistake_board_append (out, mistake, 0, layout);
}

static void
append_sentence (GString *out, const char *sentence, const TextLayout *layout)
{
  g_autofree char *safe = text_safe (sentence);

  text_append_wrapped (out, safe, 0, layout->width);
}

static void
append_mark (GString *out, const Mistake *mistake, const Marking *marking, const TextLayout *layout)
{
  const char *best = choice_label (mistake->best);
  g_autofree char *sentence = NULL;

  if (marking)
    style_append (out, layout->colour, marking->right ? STYLE_GOOD : STYLE_ERROR, "%s ",
                  marking->right ? "Right." : "Wrong.");
  if (!marking)
    sentence = g_strdup_printf ("The best is %s.", best);
  else if (g_str_equal (marking->text.text, mistake->best))
    sentence = g_strdup_printf ("That is the best.");
  else
    sentence = g_strdup_printf ("That loses %.3f; the best is %s.", marking->loss, best);
  append_sentence (out, sentence, layout);
}

void
quiz_verdict_append (GString *out, const Mistake *mistake, const Marking *marking,
                     const Reasons *reasons, const Schedule *schedule, const TextLayout *layout)
{
  int days = schedule_days (schedule);
  g_autofree char *story
      = g_strdup_printf ("In the match %s chose %s, which lost %.3f (%s, game %d, move %d).",
                         player_label (mistake->player), choice_label (mistake->played),
                         mistake->loss, mistake->file, mistake->game, mistake->move);

  append_mark (out, mistake, marking, layout);
  options_text_append (out, mistake->kind, marking ? &marking->options : &mistake->options, 0,
                       layout);
  append_sentence (out, story, layout);
  for (int i = 0; reasons && i < reasons->count; i++)
    append_sentence (out, reasons->each[i].text, layout);
  if (days == 0)
    style_append (out, layout->colour, STYLE_DIM, "It comes back first in the next quiz.");
  else
    style_append (out, layout->colour, STYLE_DIM, "It comes back in %d day%s.", days,
                  text_plural (days));
  g_string_append (out, "\n\n");
}
