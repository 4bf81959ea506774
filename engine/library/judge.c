/* The public face of scoring and judging. */
#include "checks.h"
#include "physics/judge/value.h"

const char *hogline_feature_name(int feature) {
  return feature >= 0 && feature < HL_FEATURE_COUNT ? HL_FEATURE_NAMES[feature] : NULL;
}

static bool read_house(HoglineStatus *status, const HoglineStone stones[], int count,
                       HoglineTeam team, HlVec positions[], HlHouse *house) {
  if (!hl_check_stones(status, stones, count, HOGLINE_MAX_STONES) ||
      !hl_check_team(status, hl_named("team"), team))
    return false;
  *house = (HlHouse){positions, count, hl_only(count) - 1, 0};
  for (int i = 0; i < count; i++) {
    positions[i] = (HlVec){stones[i].x, stones[i].y};
    house->ours |= stones[i].team == team ? hl_only(i) : 0;
  }
  return true;
}

HoglineStatus hogline_score(const HoglineStone *stones, int stone_count, HoglineTeam team,
                            int *points) {
  HoglineStatus status = {0};
  HlVec positions[HOGLINE_MAX_STONES];
  HlHouse house;
  if (read_house(&status, stones, stone_count, team, positions, &house) &&
      hl_check_given(&status, hl_named("points"), points))
    *points = (int)hl_our_count(&house);
  return status;
}

HoglineStatus hogline_features(const HoglineIce *ice, const HoglineStone *stones, int stone_count,
                               HoglineTeam team, double *features, int feature_count) {
  HoglineStatus status = {0};
  HlVec positions[HOGLINE_MAX_STONES];
  HlHouse house;
  if (!hl_check_given(&status, hl_named("ice"), ice) ||
      !read_house(&status, stones, stone_count, team, positions, &house) ||
      !hl_check_array(&status, "features", features, "feature_count", feature_count,
                      HL_FEATURE_COUNT))
    return status;
  double all[HL_FEATURE_COUNT];
  hl_features(&house, ice->knobs.length, HL_ALL_GROUPS, all);
  for (int i = 0; i < feature_count; i++) features[i] = all[i];
  return status;
}

static bool find_sources(HoglineStatus *status, const char *const inputs[], int count,
                         int sources[]) {
  if (!hl_check_array(status, "inputs", inputs, "input_count", count, HL_MOST_INPUTS)) return false;
  for (int i = 0, own = 0; i < count; i++) {
    sources[i] = inputs[i] ? 0 : HL_FEATURE_COUNT + own++;
    while (inputs[i] && strcmp(inputs[i], HL_FEATURE_NAMES[sources[i]]) != 0)
      if (++sources[i] == HL_FEATURE_COUNT)
        return hl_refuse(status, (HlName){"inputs", i, ""}, "must name a feature, got \"%.40s\"",
                         inputs[i]);
    if (own > HOGLINE_MAX_INPUTS)
      return hl_refuse(status, hl_named("inputs"), "may have only %d that are not features",
                       HOGLINE_MAX_INPUTS);
  }
  return true;
}

static bool check_layer(HoglineStatus *status, const HoglineLayer *layer, int index, int inputs) {
  HlName weights = {"layers", index, ".weights"}, biases = hl_field(weights, ".biases");
  if (!hl_check_whole(status, hl_field(weights, ".units"), layer->units, 1, HOGLINE_MAX_UNITS) ||
      (inputs > 0 && !hl_check_given(status, weights, layer->weights)))
    return false;
  for (int i = 0; i < inputs * layer->units; i++)
    if (!hl_check_number(status, weights, layer->weights[i], HL_WEIGHTS)) return false;
  for (int i = 0; layer->biases && i < layer->units; i++)
    if (!hl_check_number(status, biases, layer->biases[i], HL_WEIGHTS)) return false;
  return true;
}

HoglineStatus hogline_create_network(const char *const *inputs, int input_count,
                                     const HoglineLayer *layers, int layer_count,
                                     const HoglineAllocator *allocator, HoglineNetwork **network) {
  HoglineStatus status = {0};
  int sources[HL_MOST_INPUTS];
  if (!find_sources(&status, inputs, input_count, sources) ||
      !hl_check_whole(&status, hl_named("layer_count"), layer_count, 1, HOGLINE_MAX_LAYERS) ||
      !hl_check_given(&status, hl_named("layers"), layers) ||
      !hl_check_given(&status, hl_named("network"), network))
    return status;
  for (int i = 0; i < layer_count; i++)
    if (!check_layer(&status, &layers[i], i, i > 0 ? layers[i - 1].units : input_count))
      return status;
  HoglineNetwork *made =
      hl_allocate(&status, allocator, hl_network_size(input_count, layers, layer_count));
  if (!made) return status;
  hl_network_build(made, sources, input_count, layers, layer_count);
  *network = made;
  return status;
}

bool hl_check_judge(HoglineStatus *status, const HoglineJudge *judge) {
  if (!hl_check_given(status, hl_named("judge"), judge) ||
      !hl_check_given(status, hl_named("judge.network"), judge->network))
    return false;
  int inputs = judge->network->own_inputs, outputs = hl_output_count(judge->network);
  if (judge->input_count != inputs)
    return hl_refuse(status, hl_named("judge.inputs"),
                     "must be as many as the network has of its own, which is %d, got %d", inputs,
                     judge->input_count);
  if (judge->payoff_count != outputs && !(outputs == 1 && judge->payoff_count == 0))
    return hl_refuse(status, hl_named("judge.payoffs"),
                     "must be as many as the network has outputs, which is %d, got %d", outputs,
                     judge->payoff_count);
  return (inputs == 0 || hl_check_given(status, hl_named("judge.inputs"), judge->inputs)) &&
         (judge->payoff_count == 0 ||
          hl_check_given(status, hl_named("judge.payoffs"), judge->payoffs)) &&
         hl_check_numbers(status, "judge.inputs", judge->inputs, inputs, HL_OWN_INPUTS) &&
         hl_check_numbers(status, "judge.payoffs", judge->payoffs, judge->payoff_count, HL_PAYOFFS);
}

HoglineStatus hogline_judge(const HoglineIce *ice, const HoglineStone *stones, int stone_count,
                            HoglineTeam team, const HoglineJudge *judge, double *value,
                            double *chances) {
  HoglineStatus status = {0};
  HlVec positions[HOGLINE_MAX_STONES];
  HlHouse house;
  if (!hl_check_given(&status, hl_named("ice"), ice) ||
      !read_house(&status, stones, stone_count, team, positions, &house) ||
      !hl_check_judge(&status, judge) || !hl_check_given(&status, hl_named("value"), value))
    return status;
  double outputs[HOGLINE_MAX_UNITS];
  *value = hl_value(judge, &house, ice->knobs.length, outputs);
  if (chances) memcpy(chances, outputs, (size_t)judge->payoff_count * sizeof *chances);
  return status;
}
