/* Something that is shown step by step: a fight, a battle, a replay, a crowd or a generation. Each
 * kind begins with a TwPlayback, so the keys, the bar and the camera work on all of them. */
#ifndef TW_APP_PLAYBACK_PLAYBACK_H
#define TW_APP_PLAYBACK_PLAYBACK_H

#include "app/model/player_control.h"
#include "app/model/sound.h"
#include "view/fight_view.h"

enum {
    TW_SLOWEST = -3, /* doublings of the normal speed */
    TW_FASTEST = 9,  /* which stands for as fast as it goes */
};

/* How fast things are played. Start from {0}. */
typedef struct TwTransport {
    bool paused;
    bool held;   /* by the pointer, for the next frame */
    bool steady; /* it leaves out slow motion */
    int speed;
    double seconds, steps; /* of this frame */
    double budget;         /* seconds that a playback may take in it; once INFINITY, it stays so */
} TwTransport;

/* Begins a frame that stands for so many seconds. */
void tw_transport_tick(TwTransport *transport, double seconds);

typedef struct TwShownTank {
    TwPose pose;
    bool alive, armed;
    float reload;           /* the share of that wait that is still to come */
    float scores[TW_ROLES]; /* steering and aiming; in a battle, the hits that it has left and has
                               dealt */
    const char *name;       /* NULL in a crowd */
    TwBody body;            /* of one that is armed */
} TwShownTank;

typedef struct TwPlayback TwPlayback;

typedef struct TwPlaybackKind {
    void (*extend)(TwPlayback *playback); /* does a little of the work that raises `last` */
    void (*draw)(const TwPlayback *playback, const TwSurface *surface, const TwOverlays *overlays);
    /* These three are NULL if `tanks` is 0. */
    TwShownTank (*tank)(const TwPlayback *playback, uint32_t tank);
    const TwCrew *(*networks)(const TwPlayback *playback, uint32_t tank);
    bool (*senses)(const TwPlayback *playback, int64_t step, uint32_t tank, TwTank *sensed);
    /* The rest may be NULL. `prepare` comes before a frame's steps. */
    void (*destroy)(TwPlayback *playback);
    void (*prepare)(TwPlayback *playback, const TwTransport *transport);
    void (*show)(TwPlayback *playback); /* after `step` and `lag` are set */
    void (*draw_bar)(const TwPlayback *playback, TwCanvas *canvas, TwBox box);
} TwPlaybackKind;

struct TwPlayback {
    const TwPlaybackKind *kind;
    const TwArena *arena;
    uint32_t tanks;
    bool rewinds;
    int64_t first, last; /* the steps that can be shown at once */
    int64_t length;      /* the final step, as far as that can be known yet */
    int64_t step, goal;  /* the shown one; a later one while a seek is under way */
    float lag;           /* the share of a step by which the picture is behind `step` */
    double min_budget;
    float extra_speed; /* doublings that it adds to the speed, in a lull or at the last kill */
    bool blurred;      /* too fast for single tanks to be drawn */
    uint32_t chosen;   /* a tank, or TW_NOBODY */
    TwPlayer player;   /* the user, who may be in that tank */
    TwPlayer second;   /* another person, in a battle */
    TwSounds sounds;   /* since they were last taken */
};

/* Plays on, or makes up what a seek still lacks. After `budget` seconds it stops short. */
void tw_playback_advance(TwPlayback *playback, double steps, double budget);

/* Advances by one frame of the transport. */
void tw_playback_play(TwPlayback *playback, const TwTransport *transport);

/* Goes to a step, or as near as it can. One not yet played is left to tw_playback_advance. */
void tw_playback_seek(TwPlayback *playback, int64_t step);

/* Whether it has work left for the next frame, even if paused. */
bool tw_playback_is_busy(const TwPlayback *playback);
bool tw_playback_is_over(const TwPlayback *playback);

/* Between two steps, by the lag. TW_NOBODY is not alive. */
TwShownTank tw_playback_tank(const TwPlayback *playback, uint32_t tank);

/* The crew of a tank, if it has networks; else NULL. */
const TwCrew *tw_playback_networks(const TwPlayback *playback, uint32_t tank);

/* What a tank sensed and thought in up to `most` steps, ending with the shown one. Returns how many
 * of them are known. */
uint32_t tw_playback_past(const TwPlayback *playback, uint32_t tank, TwTank *past, uint32_t most);

/* Adds the sounds of the effects that began after a time of the scene's clock, while there is room.
 * Those that do not concern the chosen tank have the loudness `others`. */
void tw_playback_hear(TwPlayback *playback, const TwScene *scene, double after, float others);

/* Of a kind that is allocated, or NULL. */
void tw_playback_destroy(TwPlayback *playback);

#endif
