/* Hogline, a curling engine. docs/library.md is the manual.
 *
 * Units are metres and seconds. The origin is the tee: x runs down the sheet, and y to the
 * thrower's left. There is no global state, and an ice or a network never changes once it is made,
 * so any function may be called from any thread. The same call gives the same bits everywhere. */
#ifndef HOGLINE_H
#define HOGLINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef HOGLINE_API
#define HOGLINE_API __attribute__((visibility("default")))
#endif

enum {
  HOGLINE_MAX_STONES = 16, /* the thrown one included */
  HOGLINE_MAX_THROWS = 10000000,
  HOGLINE_MAX_THREADS = 64,
  HOGLINE_MAX_EDGES = 200000,
  HOGLINE_MAX_LAYERS = 4,
  HOGLINE_MAX_UNITS = 256,
  HOGLINE_MAX_INPUTS = 64 /* of a judge's own */
};

/* Errors */

typedef enum {
  HOGLINE_OK,
  HOGLINE_BAD_ARGUMENT,
  HOGLINE_NO_MEMORY,
  HOGLINE_OUT_OF_REACH, /* no shot gets to the target */
  HOGLINE_JAMMED        /* a shot did not settle */
} HoglineCode;

/* What every function that can fail returns. After a bad argument nothing has been written. */
typedef struct {
  HoglineCode code;
  int item;          /* if one item of a list is at fault, its index */
  char message[248]; /* such as "shots[3].speed must be a number from 0 to 10, got NaN" */
} HoglineStatus;

/* Memory. Only an ice and a network need any: one block each, which must not be moved. */

typedef struct {
  void *(*allocate)(void *context, size_t bytes); /* aligned for a double, or NULL */
  void *context;
} HoglineAllocator;

/* Frees an ice or a network that was made with no allocator. NULL is allowed. */
HOGLINE_API void hogline_free(void *block);

/* Ice */

typedef enum { HOGLINE_SECONDS, HOGLINE_METRES } HoglineUnit;

/* docs/ice.md gives the meaning and range of each. */
typedef struct {
  double length;
  double friction, friction_base, friction_floor, friction_exp;
  double curl, curl_floor, curl_exp, curl_max_turn;
  double sweep_friction, sweep_curl, sweep_budget;
  double restitution, contact_friction, spin_retention;
  double release_spin, spin_decay;
  HoglineUnit sweep_unit;
} HoglineKnobs;

typedef struct HoglineIce HoglineIce;

/* The knobs of "hammer", "drawweight", "sweep", "fcv1" or "worlds". */
HOGLINE_API HoglineStatus hogline_preset(const char *name, HoglineKnobs *knobs);
/* `allocator` may be NULL, for malloc. */
HOGLINE_API HoglineStatus hogline_create_ice(const HoglineKnobs *knobs,
                                             const HoglineAllocator *allocator, HoglineIce **ice);

/* Stones and shots */

typedef enum { HOGLINE_RED, HOGLINE_YELLOW } HoglineTeam;

typedef struct {
  double x, y;
} HoglinePoint;

typedef struct {
  double x, y;
  HoglineTeam team;
} HoglineStone;

/* A plan, if it has edges, and otherwise a policy. The ice's budget clips both. */
typedef struct {
  const double *edges; /* rising; the brooms go down at the first, up at the second, and so on */
  int edge_count;
  HoglineUnit unit; /* of the edges: seconds since release, or metres slid */

  /* The sweepers work from release, for as long as either of these asks. */
  double run;                  /* the stone should slide at least this far; 0 for no wish */
  const HoglinePoint *through; /* it should not curl inside this point; NULL for no wish */
} HoglineSweep;

typedef struct {
  double speed; /* 0 to 10 */
  double broom; /* the y that it is aimed at on the tee line, -10 to 10 */
  int turn;     /* 1 curls left, -1 right, and 0 runs straight */
  HoglineTeam team;
  const HoglineSweep *sweep; /* or NULL */
} HoglineShot;

/* An error of execution, which is added to a shot. */
typedef struct {
  double speed, broom;
} HoglineSlip;

/* Judging */

typedef struct HoglineNetwork HoglineNetwork;

/* A layer sums its inputs, which after the first are the last layer's units, kept within 0 to 32.
 */
typedef struct {
  int units;
  const double *weights; /* for each input, a row of `units` */
  const double *biases;  /* `units` of them, or NULL for zeros */
} HoglineLayer;

/* What a position is worth to a team. */
typedef struct {
  const HoglineNetwork *network;
  const double *inputs; /* those that are not features, from -32 to 32: the scoreboard, say */
  int input_count;
  /* With none, the value is the network's one output. With one for each output, the outputs are
   * the logarithms of chances, and the value is the expected payoff. */
  const double *payoffs;
  int payoff_count;
} HoglineJudge;

/* The name of a feature of a house, counting from 0, or NULL past the last. */
HOGLINE_API const char *hogline_feature_name(int feature);
/* Writes the first `feature_count` features, as `team` sees them. */
HOGLINE_API HoglineStatus hogline_features(const HoglineIce *ice, const HoglineStone *stones,
                                           int stone_count, HoglineTeam team, double *features,
                                           int feature_count);
/* `inputs` names the feature for each row of the first layer. A NULL among them is the next of a
 * judge's own inputs. The weights are rounded, and the network then runs in whole numbers. */
HOGLINE_API HoglineStatus hogline_create_network(const char *const *inputs, int input_count,
                                                 const HoglineLayer *layers, int layer_count,
                                                 const HoglineAllocator *allocator,
                                                 HoglineNetwork **network);
/* `chances` may be NULL, or have room for one for each payoff. */
HOGLINE_API HoglineStatus hogline_judge(const HoglineIce *ice, const HoglineStone *stones,
                                        int stone_count, HoglineTeam team,
                                        const HoglineJudge *judge, double *value, double *chances);
/* The points that `team` lies, negated if the other team lies shot. */
HOGLINE_API HoglineStatus hogline_score(const HoglineStone *stones, int stone_count,
                                        HoglineTeam team, int *points);

/* Playing */

/* Begin with hogline_options(). Where a function takes options, NULL means those. */
typedef struct {
  size_t size;     /* of this struct, so that later versions can add to it */
  bool no_lines;   /* no side, back or hog line, for measuring */
  bool strict_hog; /* touching a stone does not save a short one */
  /* Bit i is stones[i]. After a foul the stones go back, and the thrown one is removed. */
  uint32_t protect; /* it is a foul to put one of these out of play */
  uint32_t no_tick; /* or to move one of these guards off the centre line */

  /* The rest is for batches. */
  int threads; /* 0 is 1. It never changes a result. */
  int slip_count;
  const HoglineSlip *slips; /* if there are any, every shot is thrown once with each */
  const HoglineJudge *judge;
} HoglineOptions;

static inline HoglineOptions hogline_options(void) {
  HoglineOptions options = {sizeof options, false, false, 0, 0, 1, 0, NULL, NULL};
  return options;
}

typedef struct {
  /* The stones as they were given, and then the thrown one. One that is out of play is at NaN. */
  HoglinePoint positions[HOGLINE_MAX_STONES];
  int score; /* for the thrower */
  int contacts;
  bool foul, hogged;
  double time;  /* until everything was at rest */
  double swept; /* of the budget */
} HoglineOutcome;

/* The caller's arrays, with an entry for each throw: shot by shot, and within that slip by slip.
 * Any may be NULL. */
typedef struct {
  int8_t *scores;
  double *values;          /* for the thrower, by the options' judge */
  HoglinePoint *positions; /* stone_count + 1 for each throw, as in an outcome */
  bool *fouls;
} HoglineResults;

/* Sets the shot's broom so that it passes through the target, on an empty sheet. If its speed is 0
 * that is set too, so that it stops there. It allows for a plan, but refuses a policy. */
HOGLINE_API HoglineStatus hogline_aim(const HoglineIce *ice, HoglinePoint target,
                                      const HoglineOptions *options, HoglineShot *shot);
HOGLINE_API HoglineStatus hogline_play(const HoglineIce *ice, const HoglineStone *stones,
                                       int stone_count, const HoglineShot *shot,
                                       const HoglineOptions *options, HoglineOutcome *outcome);
/* Plays every shot from the same stones, with the results of hogline_play. It is quickest when
 * neighbours in the list are alike. */
HOGLINE_API HoglineStatus hogline_play_batch(const HoglineIce *ice, const HoglineStone *stones,
                                             int stone_count, const HoglineShot *shots,
                                             int shot_count, const HoglineOptions *options,
                                             const HoglineResults *results);
/* Normal errors with these standard deviations, in opposite pairs, ordered to suit a batch. */
HOGLINE_API HoglineStatus hogline_draw_slips(HoglineSlip deviation, uint64_t seed,
                                             HoglineSlip *slips, int slip_count);

#ifdef __cplusplus
}
#endif
#endif
