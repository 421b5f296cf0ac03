/* Where things lie in the records of an XG file. The offsets were first published with
   xgdatatools. Numbers have 32 bits unless it is said otherwise. */
#pragma once

enum
{
  XG_RECORD_BYTES = 2560,
  XG_TYPE = 8, /* 8 bits */
  XG_TYPE_MATCH = 0,
  XG_TYPE_GAME = 1,
  XG_TYPE_CUBE = 2,
  XG_TYPE_PLAY = 3,
  XG_TYPE_RESULT = 4,
  XG_TYPE_END = 5,

  /* Floats: the chances to lose a backgammon, a gammon and at all, to win at all, a gammon and a
     backgammon, and the equity. */
  XG_EVALUATION_BYTES = 28,
};

enum
{
  XG_MATCH_PLAYER_1 = 9, /* a length, and 40 bytes of a Windows code page */
  XG_MATCH_PLAYER_2 = 50,
  XG_MATCH_LENGTH = 92,
  XG_MATCH_VARIANT = 96,
  XG_MATCH_CRAWFORD = 100, /* 8 bits each */
  XG_MATCH_JACOBY = 101,
  XG_MATCH_BEAVERS = 102,
  XG_MATCH_RATING_1 = 104, /* doubles */
  XG_MATCH_RATING_2 = 112,
  XG_MATCH_DATE = 128,
  XG_MATCH_EVENT = 136, /* a length, and 128 bytes */
  XG_MATCH_PLACE = 283,
  XG_MATCH_ROUND = 417,
  XG_MATCH_VERSION = 552,
  XG_MATCH_COMMENT_BEFORE = 576,
  XG_MATCH_COMMENT_AFTER = 580,
  XG_MATCH_CUBE_LIMIT = 612,
  XG_MATCH_WIDE_EVENT = 622, /* 129 units of UTF-16 */
  XG_MATCH_WIDE_PLAYER_1 = 880,
  XG_MATCH_WIDE_PLAYER_2 = 1138,
  XG_MATCH_WIDE_PLACE = 1396,
  XG_MATCH_WIDE_ROUND = 1654,
  XG_MATCH_WIDE_TRANSCRIBER = 1960,
};

enum
{
  XG_GAME_SCORE_1 = 12,
  XG_GAME_SCORE_2 = 16,
  XG_GAME_CRAWFORD = 20, /* 8 bits */
  XG_GAME_NUMBER = 48,
  XG_GAME_COMMENT_BEFORE = 56,
  XG_GAME_COMMENT_AFTER = 60,
  XG_GAME_AUTOMATIC_DOUBLES = 64,
};

/* One comes before every roll, even if nobody can double. */
enum
{
  XG_CUBE_PLAYER = 12, /* 1 or -1 */
  XG_CUBE_DOUBLED = 16,
  XG_CUBE_REPLY = 20,
  XG_CUBE_BEAVER_REPLY = 24,
  XG_CUBE_RACCOON_REPLY = 28,
  XG_CUBE_STATE = 32, /* the power of two, positive if player 1 owns it */
  XG_CUBE_BOARD = 36, /* from player 1's side */
  XG_CUBE_LEVEL = 92,
  XG_CUBE_EVALUATION = 124,
  XG_CUBE_NO_DOUBLE = 152, /* floats */
  XG_CUBE_DOUBLE_TAKE = 156,
  XG_CUBE_DOUBLE_PASS = 160,
  XG_CUBE_DOUBLE_ERROR = 200, /* doubles */
  XG_CUBE_TAKE_ERROR = 216,
  XG_CUBE_ROLLOUT = 224,
  XG_CUBE_COMMENT = 292,
};

enum
{
  XG_PLAY_BOARD = 9,        /* from player 1's side */
  XG_PLAY_BOARD_AFTER = 35, /* from the mover's side */
  XG_PLAY_PLAYER = 64,
  XG_PLAY_STEPS = 68,
  XG_PLAY_DICE = 100,
  XG_PLAY_CANDIDATE_COUNT = 188,
  XG_PLAY_CANDIDATE_STEPS = 1024,  /* 8 numbers of 8 bits each */
  XG_PLAY_CANDIDATE_LEVELS = 1280, /* 16 bits, and two more bytes */
  XG_PLAY_CANDIDATE_EVALUATIONS = 1408,
  XG_PLAY_IS_NO_DECISION = 2304, /* 8 bits each */
  XG_PLAY_WAS_PLAYED = 2308,
  XG_PLAY_ERROR = 2312, /* doubles */
  XG_PLAY_LUCK = 2320,
  XG_PLAY_CANDIDATE_ROLLOUTS = 2344,
  XG_PLAY_VALIDITY = 2480,
  XG_PLAY_COMMENT = 2524,
  XG_MOST_CANDIDATES = 32,
};

enum
{
  XG_RESULT_WINNER = 24,
  XG_RESULT_POINTS = 28,
  XG_RESULT_ENDING = 32,
};

enum
{
  XG_ROLLOUT_BYTES = 2184,
  XG_ROLLOUT_LEVEL = 28,
  XG_ROLLOUT_TRIALS = 84,
  XG_ROLLOUT_INTERVAL = 2020, /* a float: half the width of the 95% confidence interval */
};
