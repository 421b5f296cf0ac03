/* Takes a chunk of examples through a cube head, and the loss's slope back. For one thread. */
#pragma once

#include "train/fit/model.h"

enum
{
  CHUNK = 128,
};

typedef struct
{
  Matrix inputs; /* a row for each example, for the caller to fill in up to HEAD_INPUTS */
  Matrix hidden;
  Matrix outputs;
  Matrix slopes;
  Matrix flipped;
} HeadPass;

HeadPass head_pass_new (void);
void head_pass_free (HeadPass *pass);

/* WEIGHTS are the head's matrices. Returns the outputs, to be overwritten with the loss's slopes.
 */
Matrix head_pass_forward (HeadPass *pass, const Matrix weights[HEAD_LAYERS]);
/* Adds to GRADIENTS, and returns the slopes of the first HEAD_HALF inputs. */
Matrix head_pass_backward (HeadPass *pass, const Matrix weights[HEAD_LAYERS],
                           const Matrix gradients[HEAD_LAYERS]);
