/* A small synthesiser: bands of noise that scripts hold at a level, and tones that they strike. */
#include <fcntl.h>
#include <math.h>
#include <unistd.h>

#include "host.h"

#define AUDIO_TYPE "host.Audio"
#define SAMPLE_RATE 44100
#define FULL_TURN 6.28318530718F
/* The share of the way to a new level that a band moves each sample. A jump would click. */
#define GLIDE 0.002F
#define INAUDIBLE 1e-5F

enum { BANDS = 4, TONES = 24 };

typedef struct {
  float tuning, damping; /* of a state-variable filter */
  float low, band;
  float gain, wanted_gain;
} Band;

typedef struct {
  float phase, step, gain, decay;
} Tone;

typedef struct {
  SDL_AudioDeviceID device;
  Uint32 noise;
  int next_tone;
  Band bands[BANDS];
  Tone tones[TONES];
} Audio;

static void mix_band(Band *band, Uint32 *noise, float *samples, int count) {
  for (int i = 0; i < count && (band->gain > INAUDIBLE || band->wanted_gain > 0); i++) {
    *noise = *noise * 1664525U + 1013904223U;
    float white = (float)(*noise >> 8) / (1 << 23) - 1;
    band->low += band->tuning * band->band;
    band->band += band->tuning * (white - band->low - band->damping * band->band);
    band->gain += (band->wanted_gain - band->gain) * GLIDE;
    samples[i] += band->band * band->gain;
  }
}

static void mix_tone(Tone *tone, float *samples, int count) {
  for (int i = 0; i < count && tone->gain > INAUDIBLE; i++) {
    samples[i] += sinf(tone->phase) * tone->gain;
    tone->phase = fmodf(tone->phase + tone->step, FULL_TURN);
    tone->gain *= tone->decay;
  }
}

static void mix(void *data, Uint8 *stream, int bytes) {
  Audio *audio = data;
  float *samples = (float *)stream;
  int count = bytes / (int)sizeof *samples;
  SDL_memset(stream, 0, (size_t)bytes);
  for (int i = 0; i < BANDS; i++) mix_band(&audio->bands[i], &audio->noise, samples, count);
  for (int i = 0; i < TONES; i++) mix_tone(&audio->tones[i], samples, count);
  /* A soft limit, so that a pile-up of hits never clips. */
  for (int i = 0; i < count; i++) samples[i] /= 1 + fabsf(samples[i]);
}

static float check_within(lua_State *L, int index, const char *name, double min, double max) {
  return (float)check_number(L, arg_at(index, name), NULL, (Range){min, max});
}

static int hold(lua_State *L) {
  Audio *audio = luaL_checkudata(L, 1, AUDIO_TYPE);
  Band *band = &audio->bands[check_integer(L, arg_at(2, "band"), NULL, (Range){1, BANDS}) - 1];
  float pitch = check_within(L, 3, "pitch", 20, 6000),
        width = check_within(L, 4, "width", 0.05, 1.4), gain = check_within(L, 5, "gain", 0, 10);
  SDL_LockAudioDevice(audio->device);
  band->tuning = 2 * sinf(FULL_TURN / 2 * pitch / SAMPLE_RATE);
  band->damping = width;
  band->wanted_gain = gain;
  SDL_UnlockAudioDevice(audio->device);
  return 0;
}

static int strike(lua_State *L) {
  Audio *audio = luaL_checkudata(L, 1, AUDIO_TYPE);
  float pitch = check_within(L, 2, "pitch", 20, 16000),
        seconds = check_within(L, 3, "seconds", 0.001, 5), gain = check_within(L, 4, "gain", 0, 10);
  SDL_LockAudioDevice(audio->device);
  audio->tones[audio->next_tone] =
      (Tone){0, FULL_TURN * pitch / SAMPLE_RATE, gain, expf(-1 / (seconds * SAMPLE_RATE))};
  audio->next_tone = (audio->next_tone + 1) % TONES;
  SDL_UnlockAudioDevice(audio->device);
  return 0;
}

static int close_audio(lua_State *L) {
  const Audio *audio = luaL_checkudata(L, 1, AUDIO_TYPE);
  if (audio->device) SDL_CloseAudioDevice(audio->device);
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
  return 0;
}

/* On a machine with no sound card ALSA fills the terminal with complaints, and that is no error. */
static SDL_AudioDeviceID open_quietly(const SDL_AudioSpec *format) {
  int terminal = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDERR_FILENO);
  SDL_AudioDeviceID device =
      SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ? SDL_OpenAudioDevice(NULL, 0, format, NULL, 0) : 0;
  dup2(terminal, STDERR_FILENO);
  close(nowhere);
  close(terminal);
  return device;
}

static int open_audio(lua_State *L) {
  Audio *audio = lua_newuserdatauv(L, sizeof *audio, 0);
  *audio = (Audio){0};
  luaL_setmetatable(L, AUDIO_TYPE);
  SDL_AudioSpec format = {.freq = SAMPLE_RATE,
                          .format = AUDIO_F32SYS,
                          .channels = 1,
                          .samples = 1024,
                          .callback = mix,
                          .userdata = audio};
  audio->device = open_quietly(&format);
  if (!audio->device) return push_sdl_failure(L);
  SDL_PauseAudioDevice(audio->device, 0);
  return 1;
}

int luaopen_host_audio(lua_State *L) {
  static const luaL_Reg methods[] = {{"hold", hold}, {"strike", strike}, {NULL, NULL}};
  static const luaL_Reg functions[] = {{"open", open_audio}, {NULL, NULL}};
  push_type(L, AUDIO_TYPE, methods);
  lua_pushcfunction(L, close_audio);
  lua_setfield(L, -2, "__gc");
  luaL_newlib(L, functions);
  return 1;
}
