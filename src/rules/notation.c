#include "rules/notation.h"

/* One checker's way: where it starts, where it hits before its end, and where it ends. */
typedef struct
{
  int from;
  int to;
  PointSet stops;
  int repeats; /* 0 once it is part of another */
} Route;

static char *
put_place (char *end, int place, bool numeric)
{
  if (!numeric && (place == BAR || place == OFF))
    return g_stpcpy (end, place == BAR ? "bar" : "off");
  if (place >= 10)
    *end++ = (char) ('0' + place / 10);
  *end++ = (char) ('0' + place % 10);
  return end;
}

static bool
route_precedes (const Route *a, const Route *b)
{
  return a->from != b->from ? a->from > b->from : a->to > b->to;
}

static void
sort_steps (const Play *play, Route *routes)
{
  for (int i = 0; i < play->length; i++)
    {
      Route route = { play->steps[i].from, play->steps[i].to, 0, 1 };
      int place = i;

      for (; place > 0 && route_precedes (&route, &routes[place - 1]); place--)
        routes[place] = routes[place - 1];
      routes[place] = route;
    }
}

static void
join_routes (Route *routes, int count, PointSet hits)
{
  for (int i = 0; i < count; i++)
    for (int j = i + 1; j < count; j++)
      if (routes[i].repeats && routes[j].repeats && routes[i].to == routes[j].from)
        {
          routes[i].stops |= hits & POINT (routes[i].to);
          routes[i].to = routes[j].to;
          routes[j].repeats = 0;
          hits &= ~routes[i].stops;
        }
}

static void
count_repeats (Route *routes, int count)
{
  for (int i = 0; i < count; i++)
    for (int j = i + 1; j < count; j++)
      if (routes[i].repeats && routes[j].repeats && routes[i].from == routes[j].from
          && routes[i].to == routes[j].to)
        {
          routes[i].stops |= routes[j].stops;
          routes[i].repeats++;
          routes[j].repeats = 0;
        }
}

/* Marks each of *HITS at its first mention only. */
static char *
put_route (char *end, const Route *route, PointSet *hits)
{
  end = put_place (end, route->from, false);
  for (PointSet rest = route->stops | POINT (route->to); rest;)
    {
      int point = points_highest (rest);

      *end++ = '/';
      end = put_place (end, point, false);
      if ((*hits | route->stops) & POINT (point))
        *end++ = '*';
      *hits &= ~POINT (point);
      rest ^= POINT (point);
    }
  if (route->repeats > 1)
    {
      *end++ = '(';
      *end++ = (char) ('0' + route->repeats);
      *end++ = ')';
    }
  return end;
}

PlayText
notation_write (const Play *play)
{
  PlayText result = { "" };
  char *end = result.text;
  Route routes[MAX_STEPS];
  PointSet hits = play_hit_points (play);

  sort_steps (play, routes);
  join_routes (routes, play->length, hits);
  count_repeats (routes, play->length);
  for (int i = 0; i < play->length; i++)
    hits &= ~routes[i].stops;
  for (int i = 0; i < play->length; i++)
    if (routes[i].repeats)
      {
        if (end != result.text)
          *end++ = ' ';
        end = put_route (end, &routes[i], &hits);
      }
  return result;
}

PlayText
notation_write_steps (const WrittenPlay *written, bool numeric)
{
  PlayText result = { "" };
  char *end = result.text;

  for (int i = 0; i < written->length; i++)
    {
      if (i > 0)
        *end++ = ' ';
      end = put_place (end, written->steps[i].from, numeric);
      *end++ = '/';
      end = put_place (end, written->steps[i].to, numeric);
      if (written->steps[i].hit)
        *end++ = '*';
    }
  return result;
}

WrittenPlay
notation_joined (const Play *play)
{
  WrittenPlay written = { .length = 0 };
  Route routes[MAX_STEPS];
  PointSet hits = play_hit_points (play);

  sort_steps (play, routes);
  join_routes (routes, play->length, hits);
  count_repeats (routes, play->length);
  for (const Route *route = routes; route < routes + play->length; route++)
    for (int repeat = 0; repeat < route->repeats; repeat++)
      for (int from = route->from; from != route->to;)
        {
          int to = points_highest ((route->stops | POINT (route->to)) & (POINT (from) - 1));

          written.steps[written.length++] = (WrittenStep){ from, to, hits & POINT (to) };
          hits &= ~POINT (to);
          from = to;
        }
  return written;
}

WrittenPlay
notation_of_play (const Play *play)
{
  WrittenPlay written = { .length = play->length };

  for (int i = 0; i < play->length; i++)
    written.steps[i] = (WrittenStep){ play->steps[i].from, play->steps[i].to, play->hits >> i & 1 };
  return written;
}
