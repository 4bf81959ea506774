/* Moving the broom only swings the whole path about the release point. So it is enough to find
 * the point of a path thrown down the centre that is as far away as the target, and swing it. */
#include "aim.h"

const char *const HL_AIM_FAILURES[] = {[HL_FALLS_SHORT] = "the stone stops short of the target",
                                       [HL_NEEDS_WIDER_BROOM] =
                                           "the ice curls too much for any broom",
                                       [HL_LEAVES_SHEET] = "the stone leaves the sheet on the way"};

/* Halves 10 m/s, or the longest slide, to below a nanometre's worth. */
enum { HALVINGS = 44 };

static void throw_alone(HlSheet *sheet, const HoglineIce *ice, const HlShot *shot, bool lines) {
  static const HlLayout empty = {0};
  hl_sheet_init(sheet, ice, (HlRules){.lines = lines}, &empty);
  hl_sheet_deliver(sheet, shot);
}

typedef struct {
  HlVec offset; /* from the release point */
  double time;
} Reached;

static Reached slide(const HoglineIce *ice, const HlShot *shot, double until) {
  HlSheet sheet;
  HlEvent event;
  throw_alone(&sheet, ice, shot, false);
  while (hl_sheet_advance(&sheet, until, &event)) {
  }
  return (Reached){hl_sub(hl_sheet_motion(&sheet, sheet.shooter).position, hl_release_point(ice)),
                   sheet.now};
}

static bool leaves_sheet(const HoglineIce *ice, const HlShot *shot, double until) {
  HlSheet sheet;
  HlEvent event;
  throw_alone(&sheet, ice, shot, true);
  while (hl_sheet_advance(&sheet, until, &event))
    if (event.type == HL_REMOVED && event.reason != HL_OUT_HOG) return true;
  return false;
}

static HlAimResult swing(const HoglineIce *ice, HlVec wanted, Reached reached, bool lines,
                         HlShot *shot) {
  HlVec heading = hl_div(wanted, reached.offset);
  shot->broom = ice->knobs.length * heading.y / heading.x;
  if (!(heading.x > 0 && fabs(shot->broom) <= HL_WIDEST_BROOM)) return HL_NEEDS_WIDER_BROOM;
  return lines && leaves_sheet(ice, shot, reached.time) ? HL_LEAVES_SHEET : HL_AIMED;
}

HlAimResult hl_aim_to_stop(const HoglineIce *ice, HlVec target, bool lines, HlShot *shot) {
  HlVec wanted = hl_sub(target, hl_release_point(ice));
  double distance = hl_length(wanted), light = 0, heavy = HL_TOP_SPEED;
  shot->broom = 0;
  shot->speed = heavy;
  if (hl_length(slide(ice, shot, INFINITY).offset) < distance) return HL_FALLS_SHORT;
  for (int i = 0; i < HALVINGS; i++) {
    shot->speed = (light + heavy) / 2;
    *(hl_length(slide(ice, shot, INFINITY).offset) < distance ? &light : &heavy) = shot->speed;
  }
  return swing(ice, wanted, slide(ice, shot, INFINITY), lines, shot);
}

HlAimResult hl_aim_through(const HoglineIce *ice, HlVec target, bool lines, HlShot *shot) {
  HlVec wanted = hl_sub(target, hl_release_point(ice));
  shot->broom = 0;
  Reached reached = slide(ice, shot, INFINITY);
  double distance = hl_length(wanted), early = 0, late = reached.time;
  if (hl_length(reached.offset) < distance) return HL_FALLS_SHORT;
  for (int i = 0; i < HALVINGS; i++) {
    reached = slide(ice, shot, (early + late) / 2);
    *(hl_length(reached.offset) < distance ? &early : &late) = reached.time;
  }
  return swing(ice, wanted, reached, lines, shot);
}
