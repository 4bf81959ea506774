/* A small neural network in whole numbers. Inputs and units count 1024ths, up to 32. Each layer's
 * weights have the finest scale at which no sum can overflow. */
#pragma once

#include <hogline.h>

#include "feature_list.h"

enum {
  HL_UNIT_BITS = 10,
  HL_MOST_UNIT = INT16_MAX,
  HL_MOST_INPUTS = HL_FEATURE_COUNT + HOGLINE_MAX_INPUTS,
  /* Rows are padded to the widest vector. */
  HL_ROW_STEP = 16
};

/* Of a weight or a bias. Any network within it can be rounded. */
#define HL_MOST_WEIGHT 200.0

typedef struct {
  int inputs, units;
  int row;  /* the units, padded */
  int bits; /* of a weight, after the point */
  /* A weight that dwarfs its unit's others can need more than 16 bits. It is then the sum of
   * several parts. */
  int parts;
  int32_t *biases;
  int16_t *weights;
} HlLayer;

/* Inputs go in pairs, and a unit's two weights for a pair lie side by side. */
static inline size_t hl_weight_index(const HlLayer *layer, int part, int input, int unit) {
  int pair = part * ((layer->inputs + 1) / 2) + input / 2;
  return 2 * (size_t)(pair * layer->row + unit) + (size_t)(input % 2);
}

struct HoglineNetwork {
  int own_inputs; /* those that a judge gives */
  int layer_count;
  unsigned groups;             /* of the features that it reads */
  int sources[HL_MOST_INPUTS]; /* of each input: a feature, or after those an own input */
  HlLayer layers[HOGLINE_MAX_LAYERS];
  int32_t numbers[]; /* where the layers point. So a network cannot be moved. */
};

/* The caller owns the memory, and has checked the layers. */
size_t hl_network_size(int input_count, const HoglineLayer layers[], int layer_count);
void hl_network_build(HoglineNetwork *network, const int sources[], int input_count,
                      const HoglineLayer layers[], int layer_count);

static inline int hl_output_count(const HoglineNetwork *network) {
  return network->layers[network->layer_count - 1].units;
}
