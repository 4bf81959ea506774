/* Stones in play, moved from one event to the next. A sheet allocates nothing, and is copied by
 * assignment. sheet.c sets a shot up and reads it; events.c plays it. */
#pragma once

#include "brooms.h"
#include "layout.h"

typedef struct {
  bool lines;      /* side, back and hog lines apply */
  bool strict_hog; /* touching a stone does not save a short one */
} HlRules;

typedef struct {
  HoglineTeam team;
  int id;
  double speed, broom, turn;
  HlPlan plan;
} HlShot;

typedef enum { HL_HIT, HL_REMOVED, HL_BROOMS_DOWN, HL_BROOMS_UP } HlEventType;
typedef enum { HL_OUT_SIDE, HL_OUT_BACK, HL_OUT_HOG, HL_OUT_FOUL } HlRemoval;

typedef struct {
  HlEventType type;
  double time;
  HlVec position;
  int stone, other; /* indices. In a hit, `stone` struck `other`. */
  double force;     /* closing speed */
  HlRemoval reason;
} HlEvent;

enum { HL_NO_SHOOTER = -1 };
/* The hardest shots into frozen racks take a few thousand. Past this the sheet gives up. */
enum { HL_MOST_CONTACTS = 200000 };

typedef struct {
  const HoglineIce *ice;
  HlRules rules;
  HlLayout start; /* where each stone began this shot. Those that left play keep their index. */
  HlLeg legs[HOGLINE_MAX_STONES];
  double handles[HOGLINE_MAX_STONES]; /* the angle of each, where its leg began */
  HlSet in_play, moving, touched;
  HlSet protected_stones; /* if one leaves play, the shot is a foul */
  HlSet no_tick;          /* or if one of these is moved off the centre line */
  int shooter;            /* the stone that began the shot: the plan sweeps it */
  HlVec aimed;            /* the shooter's first heading */
  bool delivered;         /* the shooter was thrown, so the hog line applies to it */
  bool settled, hogged, foul, jammed;
  int contacts;
  double now; /* seconds since the shot began; stops when the sheet settles */
  HlBrooms brooms;
  HlWatches watches;
} HlSheet;

/* The stones must not overlap. */
void hl_sheet_init(HlSheet *sheet, const HoglineIce *ice, HlRules rules, const HlLayout *layout);
/* On a settled sheet, forgets the last shot and the stones it removed. Indices change. */
void hl_sheet_tidy(HlSheet *sheet);
/* These need a free index, and a tidy sheet if it is settled. They return the index. */
int hl_sheet_add(HlSheet *sheet, HlStone stone, const HlMotion *motion);
int hl_sheet_deliver(HlSheet *sheet, const HlShot *shot);
void hl_sheet_remove(HlSheet *sheet, int stone);
/* Ends a stone's leg now and begins another. Call hl_sheet_rewatch once all changes are made. */
void hl_sheet_relaunch(HlSheet *sheet, int stone, const HlMotion *motion);
void hl_sheet_rewatch(HlSheet *sheet, HlSet changed);

/* Plays to the next event at or before `until` and returns true, or reaches `until` or the end of
 * the shot and returns false. */
bool hl_sheet_advance(HlSheet *sheet, double until, HlEvent *event);
void hl_sheet_finish(HlSheet *sheet);

HlMotion hl_sheet_motion(const HlSheet *sheet, int stone);
double hl_sheet_rotation(const HlSheet *sheet, int stone);
/* The stones in play, where they are now. */
void hl_sheet_layout(const HlSheet *sheet, HlLayout *layout);
double hl_sheet_swept(const HlSheet *sheet);

static inline HlScene hl_sheet_scene(const HlSheet *sheet) {
  return (HlScene){sheet->ice, sheet->legs, sheet->moving, sheet->in_play & ~sheet->moving,
                   sheet->now};
}

static inline HlVec hl_release_point(const HoglineIce *ice) {
  return (HlVec){-ice->knobs.length, 0};
}
