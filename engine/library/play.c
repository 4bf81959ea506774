/* The public face of aiming and playing. */
#include <stdlib.h>

#include "checks.h"
#include "physics/batch/batch.h"
#include "physics/batch/slips.h"
#include "physics/judge/score.h"
#include "physics/shot/aim.h"

static bool read_options(HoglineStatus *status, const HoglineOptions *given,
                         HoglineOptions *options) {
  if (given && given->size != sizeof *given)
    return hl_refuse(status, hl_named("options.size"),
                     "must be %zu, as hogline_options() sets it, got %zu", sizeof *given,
                     given->size);
  *options = given ? *given : hogline_options();
  return true;
}

static bool check_place(HoglineStatus *status, const HlSetup *setup, int index) {
  HlName name = {"stones", index, ""};
  HlVec at = setup->layout.stones[index].position;
  if (setup->rules.lines && (at.x < HL_FAR_END || hl_gap_to_lines(at) <= 0))
    return hl_refuse(
        status, name,
        "is off the sheet, at (%g, %g): x must be from %g to under %g, and y between %g and %g",
        at.x, at.y, HL_FAR_END, HL_BACK_LIMIT, -HL_SIDE_LIMIT, HL_SIDE_LIMIT);
  if (hl_too_close(at, hl_release_point(setup->ice)))
    return hl_refuse(status, name, "is where the shot is released");
  for (int other = 0; other < index; other++)
    if (hl_too_close(at, setup->layout.stones[other].position))
      return hl_refuse(status, name, "overlaps stones[%d] by more than 1 cm", other);
  return true;
}

static bool check_set(HoglineStatus *status, const char *name, HlSet set, int count) {
  return set < hl_only(count) ||
         hl_refuse(status, hl_named(name), "has a bit for a stone past the last of the %d", count);
}

static bool read_setup(HoglineStatus *status, const HoglineIce *ice, const HoglineStone stones[],
                       int count, const HoglineOptions *options, HlSetup *setup) {
  if (!hl_check_given(status, hl_named("ice"), ice) ||
      !hl_check_stones(status, stones, count, HOGLINE_MAX_STONES - 1) ||
      !check_set(status, "options.protect", options->protect, count) ||
      !check_set(status, "options.no_tick", options->no_tick, count))
    return false;
  hl_read_setup(setup, ice, stones, count, options);
  for (int i = 0; i < count; i++)
    if (!check_place(status, setup, i)) return false;
  hl_ease_apart(&setup->layout, setup->rules.lines);
  return true;
}

static bool check_edges(HoglineStatus *status, HlName shot, const HoglineSweep *sweep) {
  HlName edges = hl_field(shot, ".sweep.edges");
  if (sweep->run != 0 || sweep->through)
    return hl_refuse(status, hl_field(shot, ".sweep"), "has both edges and a policy");
  if (!hl_check_given(status, edges, sweep->edges) ||
      !hl_check_whole(status, hl_field(shot, ".sweep.unit"), (int)sweep->unit, HOGLINE_SECONDS,
                      HOGLINE_METRES))
    return false;
  for (int i = 0; i < sweep->edge_count; i++)
    if (!(i == 0 ? sweep->edges[0] >= 0 : sweep->edges[i] > sweep->edges[i - 1]))
      return hl_refuse(status, edges, "must rise from 0 or more, but edges[%d] is %g", i,
                       sweep->edges[i]);
  return true;
}

static bool check_sweep(HoglineStatus *status, HlName shot, const HoglineSweep *sweep) {
  if (!hl_check_whole(status, hl_field(shot, ".sweep.edge_count"), sweep->edge_count, 0,
                      HOGLINE_MAX_EDGES))
    return false;
  if (sweep->edge_count > 0) return check_edges(status, shot, sweep);
  return hl_check_number(status, hl_field(shot, ".sweep.run"), sweep->run, HL_RUNS) &&
         (!sweep->through || (hl_check_number(status, hl_field(shot, ".sweep.through.x"),
                                              sweep->through->x, HL_ANYWHERE) &&
                              hl_check_number(status, hl_field(shot, ".sweep.through.y"),
                                              sweep->through->y, HL_ANYWHERE)));
}

static inline bool check_throw(HoglineStatus *status, HlName name, const HoglineShot *shot) {
  return hl_check_number(status, hl_field(name, ".speed"), shot->speed, HL_SPEEDS) &&
         hl_check_number(status, hl_field(name, ".broom"), shot->broom, HL_BROOMS) &&
         hl_check_whole(status, hl_field(name, ".turn"), shot->turn, -1, 1) &&
         hl_check_team(status, hl_field(name, ".team"), shot->team);
}

static bool check_shot(HoglineStatus *status, const HoglineShot *shot) {
  HlName name = hl_named("shot");
  return hl_check_given(status, name, shot) && check_throw(status, name, shot) &&
         (!shot->sweep || check_sweep(status, name, shot->sweep));
}

static bool check_shots(HoglineStatus *status, const HoglineShot shots[], int count) {
  if (!hl_check_array(status, "shots", shots, "shot_count", count, HOGLINE_MAX_THROWS))
    return false;
  const HoglineSweep *checked = NULL;
  for (int i = 0; i < count; i++) {
    HlName name = {"shots", i, ""};
    if (!check_throw(status, name, &shots[i])) return false;
    if (!shots[i].sweep || shots[i].sweep == checked) continue;
    checked = shots[i].sweep;
    if (!check_sweep(status, name, checked)) return false;
  }
  return true;
}

static bool check_slips(HoglineStatus *status, const HoglineOptions *options, int shot_count) {
  if (!hl_check_array(status, "options.slips", options->slips, "options.slip_count",
                      options->slip_count, HOGLINE_MAX_THROWS))
    return false;
  if ((int64_t)shot_count * options->slip_count > HOGLINE_MAX_THROWS)
    return hl_refuse(status, hl_named("options.slip_count"),
                     "is too many: %d shots of %d slips are over the limit of %d throws",
                     shot_count, options->slip_count, HOGLINE_MAX_THROWS);
  for (int i = 0; i < options->slip_count; i++) {
    if (!hl_check_number(status, (HlName){"options.slips", i, ".speed"}, options->slips[i].speed,
                         HL_SLIPS) ||
        !hl_check_number(status, (HlName){"options.slips", i, ".broom"}, options->slips[i].broom,
                         HL_SLIPS))
      return false;
  }
  return true;
}

static void report_jam(HoglineStatus *status, HlName shot) {
  hl_refuse(status, shot, "did not settle within %d contacts", HL_MOST_CONTACTS);
  status->code = HOGLINE_JAMMED;
}

HoglineStatus hogline_aim(const HoglineIce *ice, HoglinePoint target, const HoglineOptions *options,
                          HoglineShot *shot) {
  HoglineStatus status = {0};
  HoglineOptions rules = {0};
  if (!hl_check_given(&status, hl_named("ice"), ice) ||
      !hl_check_number(&status, hl_named("target.x"), target.x, HL_ANYWHERE) ||
      !hl_check_number(&status, hl_named("target.y"), target.y, HL_ANYWHERE) ||
      !read_options(&status, options, &rules) || !check_shot(&status, shot))
    return status;
  if (shot->sweep && (shot->sweep->run != 0 || shot->sweep->through)) {
    hl_refuse(&status, hl_named("shot.sweep"),
              "must be a plan: aim first, and then add the policy");
    return status;
  }
  double edges[2];
  HlShot aimed = {.speed = shot->speed, .turn = shot->turn, .plan = hl_plan_for(ice, shot, edges)};
  HlAimResult result = (shot->speed == 0 ? hl_aim_to_stop : hl_aim_through)(
      ice, (HlVec){target.x, target.y}, !rules.no_lines, &aimed);
  if (result == HL_AIMED) {
    shot->speed = aimed.speed;
    shot->broom = aimed.broom;
    return status;
  }
  hl_refuse(&status, hl_named("target"), "cannot be reached: %s", HL_AIM_FAILURES[result]);
  status.code = HOGLINE_OUT_OF_REACH;
  return status;
}

HoglineStatus hogline_play(const HoglineIce *ice, const HoglineStone *stones, int stone_count,
                           const HoglineShot *shot, const HoglineOptions *options,
                           HoglineOutcome *outcome) {
  HoglineStatus status = {0};
  HoglineOptions rules = {0};
  HlSetup setup;
  if (!read_options(&status, options, &rules) ||
      !read_setup(&status, ice, stones, stone_count, &rules, &setup) ||
      !check_shot(&status, shot) || !hl_check_given(&status, hl_named("outcome"), outcome))
    return status;
  HlSheet sheet;
  HlLayout after;
  hl_play_shot(&sheet, &setup, shot);
  hl_sheet_layout(&sheet, &after);
  *outcome = (HoglineOutcome){.score = hl_score(&after, shot->team),
                              .contacts = sheet.contacts,
                              .foul = sheet.foul,
                              .hogged = sheet.hogged,
                              .time = sheet.now,
                              .swept = hl_sheet_swept(&sheet)};
  hl_sheet_positions(&sheet, outcome->positions);
  for (int i = stone_count + 1; i < HOGLINE_MAX_STONES; i++)
    outcome->positions[i] = (HoglinePoint){NAN, NAN};
  if (sheet.jammed) report_jam(&status, hl_named("shot"));
  return status;
}

static bool check_batch(HoglineStatus *status, const HlBatch *batch,
                        const HoglineResults *results) {
  const HoglineOptions *options = &batch->options;
  return check_shots(status, batch->shots, batch->shot_count) &&
         check_slips(status, options, batch->shot_count) &&
         hl_check_whole(status, hl_named("options.threads"), options->threads, 0,
                        HOGLINE_MAX_THREADS) &&
         hl_check_given(status, hl_named("results"), results) &&
         (!results->values || hl_check_given(status, hl_named("options.judge"), options->judge)) &&
         (!options->judge || hl_check_judge(status, options->judge));
}

HoglineStatus hogline_play_batch(const HoglineIce *ice, const HoglineStone *stones, int stone_count,
                                 const HoglineShot *shots, int shot_count,
                                 const HoglineOptions *options, const HoglineResults *results) {
  static const HoglineSlip NO_SLIP = {0};
  HoglineStatus status = {0};
  HlBatch batch = {.ice = ice,
                   .stone_count = stone_count,
                   .shots = shots,
                   .shot_count = shot_count,
                   .lanes = hl_most_lanes()};
  HlSetup setup;
  if (!read_options(&status, options, &batch.options) ||
      !read_setup(&status, ice, stones, stone_count, &batch.options, &setup) ||
      !check_batch(&status, &batch, results))
    return status;
  hl_write_layout(&setup.layout, batch.stones);
  batch.results = *results;
  if (batch.options.slip_count == 0) batch.options.slips = &NO_SLIP, batch.options.slip_count = 1;
  int jam = hl_play_batch(&batch).first_jam;
  if (jam != HL_NO_JAM) report_jam(&status, (HlName){"shots", jam / batch.options.slip_count, ""});
  return status;
}

static int by_line(const void *first, const void *second) {
  const HoglineSlip *a = first, *b = second;
  return (int)hl_sign(a->broom != b->broom ? a->broom - b->broom : a->speed - b->speed);
}

HoglineStatus hogline_draw_slips(HoglineSlip deviation, uint64_t seed, HoglineSlip *slips,
                                 int slip_count) {
  HoglineStatus status = {0};
  if (!hl_check_number(&status, hl_named("deviation.speed"), deviation.speed, HL_SPEEDS) ||
      !hl_check_number(&status, hl_named("deviation.broom"), deviation.broom,
                       (HlRange){0, HL_WIDEST_BROOM}) ||
      !hl_check_array(&status, "slips", slips, "slip_count", slip_count, HOGLINE_MAX_THROWS) ||
      slip_count == 0)
    return status;
  hl_draw_slips(slips, slip_count, deviation, seed);
  qsort(slips, (size_t)slip_count, sizeof *slips, by_line);
  return status;
}
