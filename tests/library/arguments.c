/* Gives each function of the C library bad arguments, and checks that its message names them. */
#include <hogline.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static int failures;

static void expect(HoglineCode code, const char *words, HoglineStatus status) {
  if (status.code == code && strstr(status.message, words)) return;
  printf("expected %d \"%s\", got %d \"%s\"\n", code, words, status.code, status.message);
  failures++;
}

static void refuses(const char *words, HoglineStatus status) {
  expect(HOGLINE_BAD_ARGUMENT, words, status);
}

static void *no_memory(void *context, size_t bytes) {
  (void)context, (void)bytes;
  return NULL;
}

static HoglineIce *try_ices(void) {
  HoglineKnobs knobs;
  HoglineIce *ice = NULL;
  refuses("name", hogline_preset(NULL, &knobs));
  refuses("fcv1", hogline_preset("slush", &knobs));
  refuses("knobs", hogline_preset("fcv1", NULL));
  expect(HOGLINE_OK, "", hogline_preset("fcv1", &knobs));
  refuses("knobs", hogline_create_ice(NULL, NULL, &ice));
  refuses("ice", hogline_create_ice(&knobs, NULL, NULL));
  HoglineKnobs bad = knobs;
  bad.curl = NAN;
  refuses("curl must be", hogline_create_ice(&bad, NULL, &ice));
  bad = knobs, bad.sweep_unit = (HoglineUnit)7;
  refuses("unit", hogline_create_ice(&bad, NULL, &ice));
  refuses("allocat", hogline_create_ice(&knobs, &(HoglineAllocator){0}, &ice));
  expect(HOGLINE_NO_MEMORY, "",
         hogline_create_ice(&knobs, &(HoglineAllocator){no_memory, 0}, &ice));
  expect(HOGLINE_OK, "", hogline_create_ice(&knobs, NULL, &ice));
  return ice;
}

static const HoglineShot DRAW = {2.4, 0, 1, HOGLINE_RED, NULL};

/* One shot and a batch check alike. */
static void neither_plays(const char *words, const HoglineIce *ice, const HoglineStone *stones,
                          int count, HoglineShot shot, const HoglineOptions *options) {
  HoglineOutcome outcome;
  refuses(words, hogline_play(ice, stones, count, &shot, options, &outcome));
  refuses(words, hogline_play_batch(ice, stones, count, &shot, 1, options, &(HoglineResults){0}));
}

static void try_stones(const HoglineIce *ice) {
  HoglineStone stones[17] = {{0, 0, HOGLINE_RED}, {0.1, 0, HOGLINE_RED}};
  neither_plays("ice", NULL, NULL, 0, DRAW, NULL);
  neither_plays("stones", ice, NULL, 1, DRAW, NULL);
  neither_plays("stone_count", ice, stones, -1, DRAW, NULL);
  neither_plays("stone_count", ice, stones, 16, DRAW, NULL);
  neither_plays("stones[1] overlaps stones[0]", ice, stones, 2, DRAW, NULL);
  stones[1].y = 3;
  neither_plays("stones[1] is off the sheet", ice, stones, 2, DRAW, NULL);
  stones[1].y = NAN;
  neither_plays("stones[1].y", ice, stones, 2, DRAW, NULL);
  refuses("stones[1].y", hogline_score(stones, 2, HOGLINE_RED, &(int){0}));
  refuses("stone_count", hogline_score(stones, 17, HOGLINE_RED, &(int){0}));
  refuses("points", hogline_score(stones, 1, HOGLINE_RED, NULL));
  stones[0].team = (HoglineTeam)2;
  neither_plays("stones[0].team", ice, stones, 1, DRAW, NULL);
}

static void try_sweep(const char *words, const HoglineIce *ice, HoglineSweep sweep) {
  neither_plays(words, ice, NULL, 0, (HoglineShot){2, 0, 1, HOGLINE_RED, &sweep}, NULL);
}

static void try_shots(const HoglineIce *ice) {
  neither_plays(".speed", ice, NULL, 0, (HoglineShot){.speed = NAN}, NULL);
  neither_plays(".broom", ice, NULL, 0, (HoglineShot){.broom = INFINITY}, NULL);
  neither_plays(".turn", ice, NULL, 0, (HoglineShot){.turn = 2}, NULL);
  try_sweep("sweep.edges", ice, (HoglineSweep){.edge_count = 2});
  try_sweep("sweep.edge_count", ice, (HoglineSweep){.edge_count = -1});
  try_sweep("must rise", ice, (HoglineSweep){.edges = (double[]){2, NAN}, .edge_count = 2});
  try_sweep("sweep.run", ice, (HoglineSweep){.run = NAN});
  try_sweep("sweep.through.x", ice, (HoglineSweep){.through = &(HoglinePoint){NAN, 0}});
  refuses("shot", hogline_play(ice, NULL, 0, NULL, NULL, &(HoglineOutcome){0}));
  refuses("outcome", hogline_play(ice, NULL, 0, &DRAW, NULL, NULL));

  HoglineShot shot = {.speed = 1};
  refuses("target.y", hogline_aim(ice, (HoglinePoint){0, NAN}, NULL, &shot));
  refuses("shot", hogline_aim(ice, (HoglinePoint){0, 0}, NULL, NULL));
  expect(HOGLINE_OUT_OF_REACH, "stops short", hogline_aim(ice, (HoglinePoint){0, 0}, NULL, &shot));
}

static void try_batches(const HoglineIce *ice) {
  HoglineResults none = {0};
  HoglineShot shots[] = {DRAW, {.speed = -1}};
  refuses("shots[1].speed", hogline_play_batch(ice, NULL, 0, shots, 2, NULL, &none));
  refuses("shots", hogline_play_batch(ice, NULL, 0, NULL, 1, NULL, &none));
  refuses("shot_count", hogline_play_batch(ice, NULL, 0, shots, -1, NULL, &none));
  refuses("results", hogline_play_batch(ice, NULL, 0, shots, 1, NULL, NULL));
  expect(HOGLINE_OK, "", hogline_play_batch(ice, NULL, 0, NULL, 0, NULL, &none));
  HoglineResults judged = {.values = &(double){0}};
  refuses("options.judge", hogline_play_batch(ice, NULL, 0, shots, 1, NULL, &judged));

  neither_plays("options.size", ice, NULL, 0, DRAW, &(HoglineOptions){0});
  HoglineOptions options = hogline_options();
  options.protect = 1;
  neither_plays("options.protect", ice, NULL, 0, DRAW, &options);
  options = hogline_options(), options.threads = 65;
  refuses("options.threads", hogline_play_batch(ice, NULL, 0, shots, 1, &options, &none));
  options = hogline_options(), options.slip_count = 1;
  refuses("options.slips", hogline_play_batch(ice, NULL, 0, shots, 1, &options, &none));
  options.slips = &(HoglineSlip){0, NAN};
  refuses("slips[0].broom", hogline_play_batch(ice, NULL, 0, shots, 1, &options, &none));
  refuses("slips", hogline_draw_slips((HoglineSlip){0, 0}, 1, NULL, 1));
  refuses("deviation.speed", hogline_draw_slips((HoglineSlip){-1, 0}, 1, &(HoglineSlip){0}, 1));
}

static void try_judges(const HoglineIce *ice) {
  HoglineNetwork *network = NULL;
  const char *inputs[] = {"ourCount", NULL};
  double weights[] = {2, NAN}, value = 0;
  HoglineLayer layer = {1, weights, NULL};
  refuses("layers[0].weights", hogline_create_network(inputs, 2, &layer, 1, NULL, &network));
  weights[1] = 3;
  refuses("inputs", hogline_create_network(NULL, 2, &layer, 1, NULL, &network));
  refuses("inputs[0]", hogline_create_network(&(const char *){"x"}, 1, &layer, 1, NULL, &network));
  refuses("layer_count", hogline_create_network(inputs, 2, &layer, 0, NULL, &network));
  refuses("layers", hogline_create_network(inputs, 2, NULL, 1, NULL, &network));
  expect(HOGLINE_OK, "", hogline_create_network(inputs, 2, &layer, 1, NULL, &network));

  HoglineStone stone = {0, 0, HOGLINE_RED};
  HoglineJudge judge = {.network = network, .input_count = 1};
  refuses("judge", hogline_judge(ice, &stone, 1, HOGLINE_RED, NULL, &value, NULL));
  refuses("judge.inputs", hogline_judge(ice, &stone, 1, HOGLINE_RED, &judge, &value, NULL));
  judge.inputs = &(double){0.5};
  refuses("value", hogline_judge(ice, &stone, 1, HOGLINE_RED, &judge, NULL, NULL));
  expect(HOGLINE_OK, "", hogline_judge(ice, &stone, 1, HOGLINE_RED, &judge, &value, NULL));
  failures += value != 3.5;
  refuses("feature_count", hogline_features(ice, &stone, 1, HOGLINE_RED, &value, 1000));
  failures += hogline_feature_name(-1) || hogline_feature_name(1000);
  hogline_free(network);
}

int main(void) {
  HoglineIce *ice = try_ices();
  try_stones(ice);
  try_shots(ice);
  try_batches(ice);
  try_judges(ice);
  hogline_free(ice);
  hogline_free(NULL);
  return failures > 0;
}
