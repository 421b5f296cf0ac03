/* Sound inputs for the exercises to start from. Each function adds some, as GBytes. */
#pragma once

#include <glib.h>

void add_mat_seeds (GPtrArray *seeds);
void add_sgf_seeds (GPtrArray *seeds);
void add_xg_seeds (GPtrArray *seeds);
void add_position_seeds (GPtrArray *seeds);
void add_archive_seeds (GPtrArray *seeds);
void add_sgg_seeds (GPtrArray *seeds);
void add_tmg_seeds (GPtrArray *seeds);
void add_oldmoves_seeds (GPtrArray *seeds);
void add_javafibs_seeds (GPtrArray *seeds);
void add_bgammon_seeds (GPtrArray *seeds);
void add_bgf_seeds (GPtrArray *seeds);
void add_paste_seeds (GPtrArray *seeds);
void add_wrapped_seeds (GPtrArray *seeds);
