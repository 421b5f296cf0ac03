/* Positions with made-up figures, as eXtreme Gammon and BGBlitz copy them. */
#pragma once

#define PASTED_ROLL_ID "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:1:2:0:5:10"
#define PASTED_CUBE_ID "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:1:2:0:5:10"

#define PASTED_XG_ROLL                                                                             \
  PASTED_ROLL_ID                                                                                   \
  "\n\nX:Ann Lee   O:Bob\nScore is X:1 O:2 5 pt.(s) match.\n"                                      \
  "Pip count  X: 167  O: 167 X-O: 1-2/5\nCube: 1\nX to play 31\n\n"                                \
  "    1. Rollout¹    8/5 6/5                      eq:+0.220\n"                                   \
  "      Player:   55.20% (G:17.00% B:0.80%)\n"                                                    \
  "      Opponent: 44.80% (G:11.80% B:0.50%)\n"                                                    \
  "      Confidence: ±0.010 (+0.210..+0.230) - [100.0%]\n\n"                                      \
  "    2. 3-ply       24/23 13/10                  eq:-0.010 (-0.230)\n"                           \
  "      Player:   49.60% (G:13.70% B:0.60%)\n"                                                    \
  "      Opponent: 50.40% (G:13.50% B:0.60%)\n\n"                                                  \
  "¹  1296 Games rolled with Variance Reduction.\n   Moves: 2-ply, cube decisions: 3-ply\n\n"     \
  "Make the point.\n\neXtreme Gammon Version: 2.10, MET: Kazaross XG2\n"

#define PASTED_XG_CUBE                                                                             \
  PASTED_CUBE_ID "\n\nX:Ann Lee   O:Bob\n\nAnalyzed in 4-ply\n"                                    \
                 "Player Winning Chances:   55.20% (G:17.00% B:0.80%)\n"                           \
                 "Opponent Winning Chances: 44.80% (G:11.80% B:0.50%)\n\n"                         \
                 "Cubeless Equities: No Double=+0.150, Double=+0.320\n\nCubeful Equities:\n"       \
                 "       No double:     +0.220\n       Double/Take:   -0.010 (-0.230)\n"           \
                 "       Double/Pass:   +1.000 (+0.780)\n\nBest Cube action: No double / Take\n\n" \
                 "eXtreme Gammon Version: 2.10, MET: Kazaross XG2\n"

#define PASTED_BGBLITZ_BOARD                                                                       \
  " +13-14-15-16-17-18------19-20-21-22-23-24-+   O: Bob  167\n"                                   \
  " +12-11-10--9--8--7-------6--5--4--3--2--1-+   X: Ann Lee  167\n\n "

#define PASTED_BGBLITZ_ROLL                                                                        \
  PASTED_BGBLITZ_BOARD PASTED_ROLL_ID "\n\nEvaluation  (EMG)\n"                                    \
                                      "  1.   0.440 mwp /   0.220            8/5, 6/5\n"           \
                                      "       0.552  0.170  0.008  -  0.448  0.118  0.005\n\n"     \
                                      "  2.   0.420 mwp /  -0.010  (-0.230)  24/23, 13/10\n"       \
                                      "       0.496  0.137  0.006  -  0.504  0.135  0.006\n"

#define PASTED_BGBLITZ_CUBE                                                                        \
  PASTED_BGBLITZ_BOARD PASTED_CUBE_ID                                                              \
      "\n\n              Wins  G+BG  BG\n"                                                         \
      " Bob          44.8  11.8  0.5\n Ann Lee      55.2  17.0  0.8\n"                             \
      " Equity Ann Lee (cubeless): 0.159  Std.Dev.: 0.114\n Equity (cubeful)    :  0.440\n\n"      \
      " Cube Action:          :  No Double / Take      EMG\n"                                      \
      " No Double             :  0.440   ( 0.000)      0.220   ( 0.000)\n"                         \
      " Double / Pass         :  0.500   ( 0.060)      1.000   ( 0.780)\n"                         \
      " Double / Take         :  0.420   (-0.020)     -0.010   (-0.230)\n"
