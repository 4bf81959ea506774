#include "network.h"

#include <math.h>
#include <string.h>

#define OF_STONE(of)                                                                               \
  of "InHouse", of "Closeness", of "Button", of "Depth", of "Centre", of "Counts", of "BehindOne", \
      of "OwnCover", of "OtherCover", of "OwnBacking", of "OtherBacking"
#define OF_SIDE(of)                                                                                \
  OF_STONE(of "1"), OF_STONE(of "2"), OF_STONE(of "3"), of "Double", of "ByShotRock",              \
      of "CentreGuards", of "CornerGuards", of "TightGuards", of "Guards", of "Count",             \
      of "InHouse", of "Closeness", of "Covered", of "InPlay"

const char *const HL_FEATURE_NAMES[HL_FEATURE_COUNT] = {OF_SIDE("our"), OF_SIDE("their")};

enum { FINEST_BITS = 20, CACHE_LINE = 64 };

static int padded(int units) { return (units + HL_ROW_STEP - 1) / HL_ROW_STEP * HL_ROW_STEP; }

size_t hl_network_size(int input_count, const HoglineLayer layers[], int layer_count) {
  size_t numbers = 0;
  for (int i = 0, inputs = input_count; i < layer_count; inputs = layers[i++].units)
    numbers += (size_t)(inputs + 1) * (size_t)padded(layers[i].units);
  return sizeof(HoglineNetwork) + CACHE_LINE + numbers * sizeof(int32_t);
}

static double bias_of(const HoglineLayer *layer, int unit) {
  return layer->biases ? layer->biases[unit] : 0;
}

/* Whether every sum fits, with each input at its largest and each weight rounded up. */
static bool fits(const HoglineLayer *layer, int inputs, int bits) {
  double scale = 1 << bits;
  for (int unit = 0; unit < layer->units; unit++) {
    double most = (fabs(bias_of(layer, unit)) * scale + 1) * (1 << HL_UNIT_BITS);
    for (int input = 0; input < inputs; input++)
      most += (fabs(layer->weights[input * layer->units + unit]) * scale + 0.5) * HL_MOST_UNIT;
    if (most > INT32_MAX) return false;
  }
  return true;
}

/* Returns where the next layer's numbers go. */
static int32_t *round_layer(HlLayer *layer, const HoglineLayer *given, int inputs,
                            int32_t *numbers) {
  int row = padded(given->units), bits = FINEST_BITS;
  while (bits > 0 && !fits(given, inputs, bits)) bits--;
  *layer = (HlLayer){inputs, given->units, row, bits, numbers, numbers + row};
  size_t count = (size_t)(inputs + 1) * (size_t)row;
  memset(numbers, 0, count * sizeof *numbers);
  for (int unit = 0; unit < given->units; unit++) {
    layer->biases[unit] = (int32_t)lround(ldexp(bias_of(given, unit), bits + HL_UNIT_BITS));
    for (int input = 0; input < inputs; input++)
      layer->weights[input * row + unit] =
          (int32_t)lround(ldexp(given->weights[input * given->units + unit], bits));
  }
  return numbers + count;
}

void hl_network_build(HoglineNetwork *network, const int sources[], int input_count,
                      const HoglineLayer layers[], int layer_count) {
  *network = (HoglineNetwork){.layer_count = layer_count};
  for (int input = 0; input < input_count; input++) {
    network->sources[input] = sources[input];
    if (sources[input] < HL_FEATURE_COUNT)
      network->groups |= hl_group_of(sources[input]);
    else
      network->own_inputs++;
  }
  int32_t *numbers = &network->numbers[-(uintptr_t)network->numbers % CACHE_LINE / sizeof *numbers];
  for (int i = 0, inputs = input_count; i < layer_count; inputs = layers[i++].units)
    numbers = round_layer(&network->layers[i], &layers[i], inputs, numbers);
}
