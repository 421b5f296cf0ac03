/* Fills the table for saving the gammon. */
#pragma once

#include "engine/saving_table.h"

void saving_table_solve (SavingTable *table);
