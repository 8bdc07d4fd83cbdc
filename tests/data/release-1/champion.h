/* The crew "champion", exported by Tank Wars 0.1.0.
 *
 * One header for C99 and C++. It includes nothing, links to nothing and has no global state. For
 * the same inputs it gives the game's outputs, bit for bit. Its code is under the MIT licence.
 *
 *     once for each tank:   champion_State state;
 *                           champion_reset(&state);
 *     20 times a second:    champion_Inputs in = {0};
 *                           ... fill in what its rays read ...
 *                           champion_Outputs out = champion_step(&state, &in);
 *
 * Call champion_self_test() once in your own build, to see that its arithmetic is the game's.
 *
 * The tank that the crew knows
 *
 * Its hull is 6 units long and 4 wide, in arenas of about 140 by 80. x runs east and y north.
 * Angles are radians, 0 is east and clockwise is positive: angle a points along (cos a, -sin a). In
 * the frame of the hull or the turret, x runs forward from the centre and y to the left. After each
 * call of champion_step the game does this, and then reads the sensors for the next call:
 *
 *     left  = clamp(left  + (out.left_motor  + noise - left)  / 2, -0.2, 0.4)    from 0
 *     right = clamp(right + (out.right_motor + noise - right) / 2, -0.2, 0.4)    from 0
 *     heading += (left - right) / 10, then move (left + right) / 2 units along the new heading;
 *         but if that would hit a wall or a tank, do neither, and halve left and right
 *     turret += out.turret_rate          a world angle: the hull does not turn it
 *
 * Both kinds of noise are Gaussian with a standard deviation of 0.02. That figure and the ranges
 * below are the usual ones; if the crew's run set others, its run.ini has them.
 */
#ifndef champion_INCLUDED_99379b93 /* another crew of this name is an error, and is not skipped */
#define champion_INCLUDED_99379b93

/* All must be finite. Rays go from left to right, and ignore their own tank. */
typedef struct champion_Inputs {
    /* 1 - distance / 20 to the nearest wall or tank, or 0 if there is none that near. In the first
     * step the game gives 1 for all. In the frame of the hull:
     *     start      (-3, 2)  (2, 2)  (3, 2)  (3, -2)  (2, -2)  (-3, -2)
     *     direction  (-2, 1)  (1, 1)  (1, 0)  (1, 0)   (1, -1)  (-2, -1) */
    float proximity[6];
    /* 1 - distance / 140 if the first thing that the ray meets is an enemy, else exactly 0. In the
     * frame of the turret:
     *     start      (0, 1)  (0, 0.6)  (0, 0.2)  (0, -0.2)  (0, -0.6)  (0, -1)
     *     direction  (4, 1)  (8, 1)    (24, 1)   (24, -1)   (8, -1)    (4, -1) */
    float vision[6];
    /* Fresh noise for each ray and step; uniform from -0.035 to 0.035 will do. Without it, a gunner
     * that sees nothing may never turn. */
    float vision_noise[6];
    /* The battle senses. The crew works with all at 0, as in a classic fight, but battles worse.
     * Cues i and 5 - i carry two numbers a and b: cue[i] = (a + b) / 2, cue[5 - i] = (a - b) / 2.
     *
     *                a                     b
     *     driver 0   clamp(miss.x, -2, 2)  clamp(miss.y, -2, 2)
     *     driver 1   contact * closeness   contact * 2 * gun.x * gun.y
     *     driver 2   contact * gun.x       contact * gun.y
     *     gunner 0   health, from 1 to 0   side(the hull's direction)
     *     gunner 1   alarm                 alarm * side(where that shell came from)
     *     gunner 2   hit                   hit * side(where that shell came from)
     *
     * A threat is the nearest enemy shell that will pass within 12 units, and has under 70 to go.
     * miss:       from the hull's centre to the nearest point of the threat's line, in the frame of
     *             the hull; (0, 0) if there is no threat.
     * gun:        the turret's direction, of length 1, in the frame of the hull.
     * closeness:  the largest vision reading when last any was above 0.
     * contact, alarm, hit:  1 in a step with a vision reading above 0, a threat, or a hit taken;
     *             then 1/64 less with each step, down to 0.
     * side(d):    with d of length 1 in the frame of the turret, clamp(4 * d.y, -1, 1) if d.x > 0;
     *             else 1 if d.y > 0; else -1. */
    float driver_cues[6], gunner_cues[6];
} champion_Inputs;

typedef struct champion_Outputs {
    float left_motor, right_motor; /* units a step; may be far beyond what the motors can do */
    float turret_rate;             /* radians a step, clockwise; under 0.1 either way */
    float turret_request;          /* what the gunner asked for; if too fast, the old rate stays */
    int fire;                      /* 1 if an enemy is in line: fire if the gun is loaded */
} champion_Outputs;

/* A plain value. All zero is the start of a fight. */
typedef struct champion_State {
    float hidden[2][4], output[2][2];
    float turret_rate;
    unsigned step; /* from 0; the game's battles count from 1 */
} champion_State;

/* ---- The crew. Its functions are at the end. ---- */

typedef struct champion_Network {
    float bias[4], input_weight[4][12];
    float motor_weight[2][4];
    float hidden_weight[4][4], output_bias[4], time[4], motor_time[2];
} champion_Network;

/* The driver, then the gunner. */
static const champion_Network champion_networks[2] = {
    {
        /* bias */
        {-7.191273f, -0.8174807f, -0.8174807f, -7.191273f},
        { /* input_weight */
        {-9.433726f, -7.924453f, 10.71488f, 5.9731474f, -18.455658f, 19.432306f, 17.281515f,
         -1.2964144f, 0.7987757f, 13.168301f, -16.60798f, -7.7597427f},
        {18.11963f, 11.531523f, 10.935515f, -3.6088588f, 7.4721756f, 15.106903f, 1.8529549f,
         -10.281886f, -7.567257f, -0.9379859f, -4.288689f, 5.1274757f},
        {5.1274757f, -4.288689f, -0.9379859f, -7.567257f, -10.281886f, 1.8529549f, 15.106903f,
         7.4721756f, -3.6088588f, 10.935515f, 11.531523f, 18.11963f},
        {-7.7597427f, -16.60798f, 13.168301f, 0.7987757f, -1.2964144f, 17.281515f, 19.432306f,
         -18.455658f, 5.9731474f, 10.71488f, -7.924453f, -9.433726f},
        },
        { /* motor_weight */
        {9.472579f, -0.099451065f, -22.925293f, -1.3075562f},
        {-1.3075562f, -22.925293f, -0.099451065f, 9.472579f},
        },
        { /* hidden_weight */
        {-7.9669285f, 34.060314f, -6.6778502f, 9.843384f},
        {-5.2961817f, -8.522171f, -3.5871994f, 5.3133593f},
        {5.3133593f, -3.5871994f, -8.522171f, -5.2961817f},
        {9.843384f, -6.6778502f, 34.060314f, -7.9669285f},
        },
        /* output_bias */
        {-6.0632234f, -0.8541393f, -0.8541393f, -6.0632234f},
        /* time */
        {23.488024f, 0.2f, 0.2f, 23.488024f},
        /* motor_time */
        {0.2f, 0.2f},
    },
    {
        /* bias */
        {-3.9340696f, 1.0816314f, 1.0816314f, -3.9340696f},
        { /* input_weight */
        {-10.90611f, -6.111293f, 1.4496126f, -14.411815f, -0.9706831f, -11.163639f, 9.934535f,
         -0.1157608f, 3.7229433f, -13.463422f, -8.117507f, -11.673727f},
        {2.1603775f, -2.5056982f, -1.491401f, -5.8478947f, -4.931375f, -1.0514765f, 11.6799965f,
         6.703185f, 18.878967f, 4.2087193f, 4.215621f, 1.5127363f},
        {1.5127363f, 4.215621f, 4.2087193f, 18.878967f, 6.703185f, 11.6799965f, -1.0514765f,
         -4.931375f, -5.8478947f, -1.491401f, -2.5056982f, 2.1603775f},
        {-11.673727f, -8.117507f, -13.463422f, 3.7229433f, -0.1157608f, 9.934535f, -11.163639f,
         -0.9706831f, -14.411815f, 1.4496126f, -6.111293f, -10.90611f},
        },
        { /* motor_weight */
        {1.6050663f, -1.8619409f, -5.82424f, 0.6385522f},
        {0.6385522f, -5.82424f, -1.8619409f, 1.6050663f},
        },
        { /* hidden_weight */
        {-7.969063f, -8.227212f, 3.4573956f, 1.8519573f},
        {-5.6497326f, -11.598122f, 11.87532f, -6.890586f},
        {-6.890586f, 11.87532f, -11.598122f, -5.6497326f},
        {1.8519573f, 3.4573956f, -8.227212f, -7.969063f},
        },
        /* output_bias */
        {0.9092603f, -0.9240651f, -0.9240651f, 0.9092603f},
        /* time */
        {2.5998843f, 0.2f, 0.2f, 2.5998843f},
        /* motor_time */
        {0.2f, 0.2f},
    },
};

/* Every result passes through memory as a float. So no compiler can fuse a multiplication with an
 * addition, reorder sums under -ffast-math, or keep the extra digits of an x87. */
static inline float champion_round(float x) {
    volatile float stored = x;
    return stored;
}

static inline float champion_add(float a, float b) {
    return champion_round(a + b);
}

static inline float champion_times(float a, float b) {
    return champion_round(a * b);
}

static inline float champion_dot(const float *weights, const float *signals, int count) {
    float sum = champion_times(weights[0], signals[0]);
    for (int i = 1; i < count; i++) {
        sum = champion_add(sum, champion_times(weights[i], signals[i]));
    }
    return sum;
}

static inline float champion_over(float a, float b) {
    return champion_round(champion_round(a) / champion_round(b));
}

static inline int champion_within(float x, float limit) {
    return (x < 0.0f ? -x : x) < champion_round(limit);
}

/* x times 2 to the power of a whole number from -40 to 40. */
static inline float champion_scale(float x, float power) {
    static const float bits[6] = {32.0f, 16.0f, 8.0f, 4.0f, 2.0f, 1.0f};
    static const float factors[6] = {4294967296.0f, 65536.0f, 256.0f, 16.0f, 4.0f, 2.0f};
    float left = power < 0.0f ? -power : power;
    float factor = 1.0f;
    for (int i = 0; i < 6; i++) {
        if (left >= bits[i]) {
            left -= bits[i];
            factor *= factors[i];
        }
    }
    return power < 0.0f ? champion_over(x, factor) : champion_times(x, factor);
}

/* The game's 1 / (1 + exp(-(state - bias))). */
static inline float champion_sigmoid(float state, float bias) {
    const float rounder = 12582912.0f; /* adding it drops the fraction */
    const float raw = champion_times(champion_add(state, -bias), -1.442695041f);
    const float power = raw > 40.0f ? 40.0f : raw > -40.0f ? raw : -40.0f;
    const float whole = champion_add(champion_add(power, rounder), -rounder);
    const float rest = champion_add(power, -whole);
    const float even = champion_add(25.03880823f, champion_times(rest, rest));
    const float odd = champion_times(8.677736028f, rest);
    const float under = champion_add(even, -odd);
    return champion_over(under, champion_add(under, champion_scale(champion_add(even, odd), whole)));
}

static inline float champion_see(const champion_Inputs *in, int ray) {
    return champion_add(champion_round(in->vision[ray]), champion_round(in->vision_noise[ray]));
}

/* An Euler step of 0.1 of a continuous-time recurrent network: hidden states g, motor states y. */
static inline void champion_think(const champion_Network *net, const float *x, float *g, float *y) {
    float to_hidden[4], to_motors[4];
    for (int h = 0; h < 4; h++) {
        to_hidden[h] = champion_sigmoid(g[h], net->bias[h]);
        to_motors[h] = champion_sigmoid(g[h], net->output_bias[h]);
    }
    for (int h = 0; h < 4; h++) {
        float pull = champion_add(champion_dot(net->input_weight[h], x, 12), -g[h]);
        pull = champion_add(pull, champion_dot(net->hidden_weight[h], to_hidden, 4));
        g[h] = champion_add(g[h], champion_times(champion_over(0.1f, net->time[h]), pull));
    }
    for (int m = 0; m < 2; m++) {
        const float pull = champion_add(champion_dot(net->motor_weight[m], to_motors, 4), -y[m]);
        y[m] = champion_add(y[m], champion_times(champion_over(0.1f, net->motor_time[m]), pull));
    }
}

/* Keeps states away from subnormal numbers, which are slow. */
static inline void champion_snap(float *states, int count) {
    for (int i = 0; i < count; i++) {
        if (!(states[i] > champion_round(1e-15f) || -states[i] > champion_round(1e-15f))) {
            states[i] = 0.0f;
        }
    }
}

/* ---- What you call ---- */

static inline void champion_reset(champion_State *state) {
    static const champion_State zero = {{{0.0f}}, {{0.0f}}, 0.0f, 0};
    *state = zero;
}

static inline champion_Outputs champion_step(champion_State *state, const champion_Inputs *in) {
    champion_Outputs out;
    float x[2][12];
    x[0][0] = champion_round(in->driver_cues[0]);
    x[0][1] = champion_round(in->driver_cues[1]);
    x[0][2] = champion_round(in->driver_cues[2]);
    x[0][3] = champion_round(in->proximity[0]);
    x[0][4] = champion_round(in->proximity[1]);
    x[0][5] = champion_round(in->proximity[2]);
    x[0][6] = champion_round(in->proximity[3]);
    x[0][7] = champion_round(in->proximity[4]);
    x[0][8] = champion_round(in->proximity[5]);
    x[0][9] = champion_round(in->driver_cues[3]);
    x[0][10] = champion_round(in->driver_cues[4]);
    x[0][11] = champion_round(in->driver_cues[5]);
    x[1][0] = champion_round(in->gunner_cues[0]);
    x[1][1] = champion_round(in->gunner_cues[1]);
    x[1][2] = champion_round(in->gunner_cues[2]);
    x[1][3] = champion_see(in, 0);
    x[1][4] = champion_see(in, 1);
    x[1][5] = champion_see(in, 2);
    x[1][6] = champion_see(in, 3);
    x[1][7] = champion_see(in, 4);
    x[1][8] = champion_see(in, 5);
    x[1][9] = champion_round(in->gunner_cues[3]);
    x[1][10] = champion_round(in->gunner_cues[4]);
    x[1][11] = champion_round(in->gunner_cues[5]);
    for (int n = 0; n < 2; n++) {
        if (state->step % 32 == 0) {
            champion_snap(state->hidden[n], 4);
            champion_snap(state->output[n], 2);
        }
        champion_think(&champion_networks[n], x[n], state->hidden[n], state->output[n]);
    }
    out.left_motor = state->output[0][0];
    out.right_motor = state->output[0][1];
    const float *turret = state->output[1];
    out.turret_request = champion_times(champion_add(turret[0], -turret[1]), 0.2f);
    if (champion_within(out.turret_request, 0.1f)) {
        state->turret_rate = out.turret_request;
    }
    out.turret_rate = state->turret_rate;
    out.fire = in->vision[2] > 0.0f || in->vision[3] > 0.0f;
    state->step++;
    return out;
}

/* Replays steps whose outputs the game worked out. Returns 1 if all are the same here, else 0. */
static inline int champion_self_test(void) {
    static const struct {
        champion_Inputs in;
        champion_Outputs out;
    } tests[] = {
        {{{0.24f, 0.638f, 0.0f, 0.693f, 0.0f, 0.0f},
          {0.0f, 0.164f, 0.405f, 0.0f, 0.0f, 0.0f},
          {0.008f, -0.041f, 0.0f, 0.0f, 0.0f, 0.0f},
          {0.409f, 0.0f, 0.991f, 0.0f, 0.0f, 0.0f},
          {0.0f, -0.787f, 0.0f, 0.418f, 0.0f, 0.0f}},
         {-4.002143f, -4.002144f, 0.0f, 0.0f, 1}},
        {{{0.408f, 0.598f, 0.0f, 0.339f, 0.103f, 0.387f},
          {0.61f, 0.927f, 0.0f, 0.037f, 0.201f, 0.0f},
          {-0.023f, 0.0f, 0.0f, 0.0f, -0.018f, 0.0f},
          {0.0f, -0.889f, -0.313f, 0.0f, -0.978f, 0.0f},
          {-0.127f, 0.0f, 0.0f, 0.0f, 0.0f, -0.618f}},
         {0.26326227f, -9.394007f, -0.008770776f, -0.008770776f, 1}},
        {{{0.0f, 0.0f, 0.318f, 0.0f, 0.0f, 0.0f},
          {0.0f, 0.0f, 0.825f, 0.0f, 0.479f, 0.616f},
          {0.0f, -0.027f, 0.0f, -0.033f, 0.0f, 0.0f},
          {-0.281f, 0.0f, 0.0f, 0.908f, 0.112f, 0.704f},
          {0.613f, 0.0f, 0.482f, -0.304f, -0.536f, 0.0f}},
         {4.2053776f, -0.7130585f, -0.008770776f, -0.1822288f, 1}},
        {{{0.617f, 0.0f, 0.0f, 0.341f, 0.0f, 0.0f},
          {0.0f, 0.0f, 0.507f, 0.678f, 0.0f, 0.327f},
          {-0.017f, 0.045f, -0.02f, -0.033f, 0.0f, 0.0f},
          {0.103f, 0.303f, -0.189f, 0.555f, -0.732f, -0.843f},
          {-0.703f, 0.0f, 0.0f, -0.706f, 0.0f, 0.0f}},
         {-5.2910595f, 0.61837363f, -0.008770776f, -0.13829556f, 1}},
        {{{0.0f, 0.285f, 0.829f, 0.0f, 0.0f, 0.756f},
          {0.85f, 0.0f, 0.751f, 0.0f, 0.0f, 0.346f},
          {0.0f, 0.0f, 0.037f, -0.043f, 0.0f, -0.023f},
          {0.501f, -0.456f, 0.0f, 0.0f, 0.0f, 0.0f},
          {0.0f, 0.0f, -0.342f, 0.0f, -0.252f, 0.217f}},
         {1.4281349f, 3.8272398f, -0.06149733f, -0.06149733f, 1}},
        {{{0.583f, 0.0f, 0.0f, 0.445f, 0.0f, 0.548f},
          {0.0f, 0.0f, 0.0f, 0.201f, 0.07f, 0.618f},
          {0.0f, 0.0f, 0.0f, -0.025f, 0.003f, -0.026f},
          {0.812f, 0.0f, -0.711f, -0.312f, -0.168f, 0.0f},
          {0.0f, 0.0f, 0.0f, -0.158f, 0.0f, 0.0f}},
         {4.561576f, -5.4044266f, -0.06149733f, -0.42567858f, 1}},
        {{{0.0f, 0.0f, 0.256f, 0.0f, 0.496f, 0.11f},
          {0.0f, 0.0f, 0.815f, 0.0f, 0.814f, 0.0f},
          {0.022f, 0.012f, -0.001f, -0.007f, 0.0f, 0.042f},
          {0.0f, 0.543f, 0.555f, 0.0f, 0.191f, 0.0f},
          {-0.576f, 0.0f, 0.271f, 0.667f, 0.0f, 0.0f}},
         {6.020849f, -4.3538284f, -0.06149733f, 0.13136068f, 1}},
        {{{0.898f, 0.0f, 0.0f, 0.157f, 0.729f, 0.15f},
          {0.004f, 0.446f, 0.0f, 0.195f, 0.0f, 0.354f},
          {0.0f, -0.026f, 0.0f, 0.0f, -0.024f, 0.022f},
          {0.0f, 0.0f, 0.284f, -0.19f, 0.0f, 0.0f},
          {0.384f, 0.0f, 0.59f, 0.0f, 0.19f, 0.0f}},
         {3.4241652f, -9.045323f, 0.062561534f, 0.062561534f, 1}},
        {{{0.0f, 0.914f, 0.0f, 0.351f, 0.044f, 0.082f},
          {0.446f, 0.0f, 0.377f, 0.0f, 0.73f, 0.908f},
          {0.0f, 0.0f, 0.0f, 0.043f, 0.0f, -0.02f},
          {-0.736f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f},
          {0.434f, 0.477f, 0.175f, -0.029f, 0.0f, -0.315f}},
         {5.5640244f, -0.45938587f, 0.043055665f, 0.043055665f, 1}},
        {{{0.0f, 0.0f, 0.32f, 0.594f, 0.0f, 0.0f},
          {0.0f, 0.072f, 0.107f, 0.54f, 0.0f, 0.0f},
          {0.0f, 0.0f, 0.0f, -0.037f, 0.028f, -0.026f},
          {0.0f, 0.0f, -0.566f, 0.075f, -0.023f, -0.773f},
          {-0.682f, -0.569f, 0.0f, 0.0f, 0.0f, -0.927f}},
         {6.815197f, 3.829658f, 0.043055665f, 0.38156256f, 1}},
        {{{0.0f, 0.0f, 0.0f, 0.0f, 0.851f, 0.616f},
          {0.0f, 0.0f, 0.0f, 0.754f, 0.0f, 0.0f},
          {0.0f, -0.025f, 0.0f, 0.0f, -0.038f, -0.009f},
          {0.028f, 0.0f, 0.0f, 0.195f, 0.0f, 0.829f},
          {0.0f, 0.858f, 0.0f, -0.781f, 0.0f, 0.657f}},
         {7.284144f, 5.9076576f, 0.043055665f, 0.19161387f, 1}},
        {{{0.0f, 0.0f, 0.313f, 0.526f, 0.987f, 0.379f},
          {0.0f, 0.0f, 0.0f, 0.0f, 0.35f, 0.0f},
          {-0.031f, 0.04f, -0.032f, -0.01f, -0.029f, 0.05f},
          {0.0f, 0.0f, 0.101f, -0.996f, -0.18f, 0.576f},
          {-0.025f, 0.0f, 0.0f, 0.0f, -0.616f, 0.0f}},
         {-3.7398791f, 6.964133f, 0.0975405f, 0.0975405f, 0}},
        {{{0.0f, 0.0f, 0.753f, 0.132f, 0.035f, 0.0f},
          {0.342f, 0.085f, 0.0f, 0.0f, 0.0f, 0.367f},
          {0.0f, 0.0f, 0.0f, 0.006f, -0.001f, 0.0f},
          {0.0f, 0.0f, 0.051f, 0.0f, -0.952f, 0.0f},
          {0.0f, 0.0f, 0.354f, 0.0f, -0.443f, -0.522f}},
         {-9.238806f, 7.4580193f, 0.052417982f, 0.052417982f, 0}},
        {{{0.359f, 0.835f, 0.844f, 0.0f, 0.0f, 0.035f},
          {0.27f, 0.583f, 0.549f, 0.0f, 0.0f, 0.0f},
          {-0.011f, 0.0f, 0.0f, -0.017f, 0.0f, 0.0f},
          {-0.095f, -0.091f, 0.144f, 0.0f, 0.477f, -0.194f},
          {0.0f, -0.118f, 0.0f, 0.0f, 0.555f, 0.0f}},
         {-0.7601204f, -3.4240284f, 0.028306741f, 0.028306741f, 1}},
        {{{0.936f, 0.306f, 0.0f, 0.0f, 0.162f, 0.025f},
          {0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.647f},
          {-0.042f, 0.04f, 0.012f, 0.0f, -0.047f, -0.017f},
          {-0.55f, 0.687f, 0.0f, -0.278f, 0.947f, -0.622f},
          {0.0f, 0.0f, 0.0f, -0.815f, 0.0f, 0.0f}},
         {3.6444912f, -8.999777f, 0.028306741f, -0.13542448f, 0}},
        {{{0.758f, 0.565f, 0.0f, 0.541f, 0.0f, 0.293f},
          {0.97f, 0.0f, 0.56f, 0.0f, 0.225f, 0.0f},
          {0.043f, 0.0f, 0.0f, 0.0f, 0.048f, 0.0f},
          {-0.615f, 0.0f, 0.0f, 0.0f, 0.071f, 0.0f},
          {0.0f, 0.0f, -0.086f, -0.114f, 0.0f, 0.956f}},
         {5.902501f, -0.42832565f, -0.060433675f, -0.060433675f, 1}},
        {{{0.0f, 0.0f, 0.102f, 0.622f, 0.0f, 0.0f},
          {0.0f, 0.0f, 0.0f, 0.0f, 0.177f, 0.0f},
          {0.0f, 0.026f, 0.0f, 0.036f, -0.035f, 0.046f},
          {0.431f, -0.143f, 0.0f, 0.0f, 0.0f, 0.0f},
          {-0.391f, -0.399f, -0.427f, 0.984f, -0.744f, 0.18f}},
         {7.031113f, 3.8631048f, -0.060433675f, -0.42489907f, 0}},
        {{{0.059f, 0.771f, 0.703f, 0.0f, 0.368f, 0.747f},
          {0.0f, 0.137f, 0.091f, 0.742f, 0.752f, 0.0f},
          {-0.002f, 0.0f, -0.005f, 0.0f, 0.0f, 0.0f},
          {-0.492f, 0.338f, -0.57f, 0.695f, 0.0f, 0.0f},
          {0.0f, 0.43f, 0.535f, 0.0f, 0.0f, 0.0f}},
         {-1.9801278f, -0.99226046f, 0.01875925f, 0.01875925f, 1}},
        {{{0.399f, 0.0f, 0.23f, 0.0f, 0.501f, 0.0f},
          {0.0f, 0.868f, 0.967f, 0.0f, 0.0f, 0.0f},
          {0.0f, -0.008f, 0.019f, 0.0f, 0.0f, 0.0f},
          {-0.258f, -0.564f, -0.615f, 0.0f, -0.835f, 0.0f},
          {-0.811f, -0.352f, 0.0f, -0.934f, -0.754f, 0.0f}},
         {2.99579f, 3.5537267f, 0.01875925f, 0.30540547f, 1}},
        {{{0.943f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f},
          {0.0f, 0.435f, 0.0f, 0.0f, 0.801f, 0.0f},
          {0.003f, 0.018f, 0.0f, 0.0f, 0.008f, 0.0f},
          {0.0f, 0.778f, -0.775f, 0.088f, 0.0f, -0.337f},
          {0.13f, -0.391f, 0.0f, 0.0f, 0.093f, 0.0f}},
         {5.5271196f, 5.856118f, 0.01875925f, -0.23795167f, 0}},
        {{{0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f},
          {0.662f, 0.666f, 0.863f, 0.339f, 0.0f, 0.0f},
          {0.0f, 0.016f, 0.009f, -0.024f, -0.045f, -0.04f},
          {-0.994f, 0.0f, 0.0f, -0.326f, 0.108f, 0.0f},
          {-0.705f, 0.628f, 0.0f, -0.605f, 0.0f, 0.0f}},
         {6.8436174f, 7.001571f, -0.06824932f, -0.06824932f, 1}},
        {{{0.0f, 0.887f, 0.226f, 0.61f, 0.0f, 0.0f},
          {0.174f, 0.582f, 0.0f, 0.0f, 0.905f, 0.0f},
          {0.0f, 0.0f, 0.029f, 0.03f, 0.0f, -0.011f},
          {0.116f, 0.636f, -0.356f, -0.591f, 0.0f, 0.0f},
          {0.0f, 0.0f, -0.712f, -0.584f, 0.0f, 0.0f}},
         {7.4992485f, 7.580161f, -0.06824932f, -0.4301587f, 0}},
        {{{0.0f, 0.0f, 0.921f, 0.049f, 0.098f, 0.0f},
          {0.455f, 0.0f, 0.163f, 0.179f, 0.278f, 0.039f},
          {0.033f, 0.0f, 0.0f, 0.044f, 0.0f, 0.0f},
          {-0.564f, 0.0f, -0.731f, 0.0f, 0.0f, 0.972f},
          {0.0f, 0.759f, 0.0f, 0.0f, -0.469f, 0.0f}},
         {7.776953f, -2.9664068f, -0.06824932f, -0.20053048f, 1}},
        {{{0.0f, 0.0f, 0.0f, 0.054f, 0.0f, 0.132f},
          {0.0f, 0.0f, 0.736f, 0.0f, 0.0f, 0.28f},
          {-0.023f, 0.0f, 0.044f, 0.0f, 0.0f, -0.021f},
          {0.301f, 0.514f, -0.862f, -0.264f, 0.0f, -0.465f},
          {0.0f, 0.901f, 0.0f, 0.182f, 0.448f, -0.051f}},
         {-3.341312f, 1.4802217f, -0.06824932f, -0.25186786f, 1}},
        {{{0.576f, 0.16f, 0.317f, 0.595f, 0.181f, 0.0f},
          {0.0f, 0.0f, 0.275f, 0.929f, 0.0f, 0.437f},
          {-0.016f, 0.046f, 0.046f, 0.036f, 0.013f, -0.024f},
          {0.0f, -0.471f, 0.154f, -0.194f, -0.319f, -0.535f},
          {-0.751f, 0.0f, 0.0f, 0.0f, 0.0f, -0.144f}},
         {2.3999915f, 4.447605f, -0.06824932f, -0.33275947f, 1}},
        {{{0.0f, 0.0f, 0.0f, 0.214f, 0.0f, 0.847f},
          {0.268f, 0.0f, 0.043f, 0.0f, 0.591f, 0.761f},
          {-0.03f, -0.044f, -0.006f, 0.0f, 0.047f, 0.0f},
          {0.801f, 0.0f, -0.912f, 0.0f, -0.266f, -0.186f},
          {0.0f, -0.854f, 0.22f, 0.0f, 0.0f, -0.461f}},
         {5.2705545f, 5.25287f, -0.06824932f, 0.21596737f, 1}},
        {{{0.0f, 0.025f, 0.669f, 0.0f, 0.0f, 0.0f},
          {0.0f, 0.0f, 0.0f, 0.0f, 0.658f, 0.0f},
          {0.0f, 0.016f, 0.038f, -0.042f, 0.0f, 0.04f},
          {0.0f, 0.0f, -0.114f, 0.0f, -0.335f, 0.0f},
          {0.844f, 0.0f, 0.665f, -0.262f, 0.732f, 0.0f}},
         {6.532594f, 4.983041f, -0.06824932f, 0.47337466f, 0}},
        {{{0.55f, 0.19f, 0.898f, 0.0f, 0.0f, 0.329f},
          {0.0f, 0.762f, 0.0f, 0.019f, 0.0f, 0.0f},
          {-0.014f, -0.022f, -0.017f, 0.028f, 0.0f, 0.021f},
          {0.0f, 0.0f, 0.503f, 0.0f, 0.0f, 0.0f},
          {0.0f, 0.0f, 0.0f, 0.95f, 0.0f, -0.238f}},
         {6.911887f, -4.7173815f, -0.06824932f, 0.22022243f, 1}},
        {{{0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f},
          {0.0f, 0.625f, 0.0f, 0.414f, 0.121f, 0.199f},
          {0.0f, 0.0f, -0.017f, 0.0f, 0.019f, 0.0f},
          {0.713f, 0.0f, 0.953f, 0.0f, 0.546f, 0.0f},
          {0.0f, 0.0f, 0.0f, 0.565f, 0.0f, 0.0f}},
         {7.4646115f, -9.719738f, 0.093024306f, 0.093024306f, 1}},
        {{{0.0f, 0.175f, 0.89f, 0.0f, 0.752f, 0.402f},
          {0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.0f},
          {0.024f, 0.022f, -0.045f, 0.0f, 0.029f, -0.001f},
          {0.0f, 0.0f, 0.255f, 0.009f, 0.325f, 0.0f},
          {0.0f, 0.0f, 0.199f, 0.819f, 0.346f, 0.189f}},
         {1.8435044f, -12.267553f, 0.093024306f, 0.27999163f, 0}},
        {{{0.0f, 0.955f, 0.0f, 0.901f, 0.0f, 0.248f},
          {0.287f, 0.916f, 0.0f, 0.633f, 0.347f, 0.004f},
          {0.001f, 0.0f, -0.027f, -0.028f, -0.031f, -0.03f},
          {0.0f, 0.0f, 0.195f, 0.0f, -0.116f, -0.751f},
          {0.0f, 0.0f, -0.816f, -0.276f, 0.99f, 0.0f}},
         {-1.7010608f, -12.920895f, 0.093024306f, 0.27482706f, 1}},
        {{{0.0f, 0.054f, 0.0f, 0.0f, 0.0f, 0.0f},
          {0.0f, 0.0f, 0.121f, 0.0f, 0.0f, 0.176f},
          {-0.002f, 0.0f, 0.0f, 0.01f, 0.0f, -0.049f},
          {0.0f, 0.0f, -0.97f, 0.351f, 0.817f, 0.628f},
          {0.64f, 0.0f, 0.0f, -0.889f, 0.587f, 0.0f}},
         {3.2098489f, -7.173971f, 0.093024306f, 0.3159925f, 1}},
        {{{0.0f, 0.0f, 0.0f, 0.822f, 0.593f, 0.955f},
          {0.262f, 0.79f, 0.52f, 0.0f, 0.363f, 0.0f},
          {0.0f, 0.0f, 0.0f, 0.034f, 0.0f, 0.019f},
          {0.0f, 0.0f, 0.0f, -0.396f, 0.658f, 0.033f},
          {0.0f, 0.0f, 0.0f, 0.0f, 0.0f, -0.115f}},
         {-5.7686925f, 0.43190765f, 0.042458393f, 0.042458393f, 1}},
        {{{0.0f, 0.315f, 0.0f, 0.0f, 0.0f, 0.787f},
          {0.595f, 0.0f, 0.135f, 0.0f, 0.0f, 0.111f},
          {0.0f, -0.001f, 0.0f, 0.025f, 0.0f, -0.031f},
          {0.0f, 0.0f, -0.471f, 0.0f, 0.584f, 0.0f},
          {0.0f, 0.852f, 0.0f, 0.0f, 0.0f, 0.313f}},
         {-10.262823f, 4.2468157f, 0.042458393f, -0.35109553f, 1}},
        {{{0.0f, 0.0f, 0.3f, 0.0f, 0.0f, 0.0f},
          {0.281f, 0.144f, 0.671f, 0.932f, 0.0f, 0.0f},
          {0.003f, -0.01f, 0.0f, 0.0f, 0.0f, 0.044f},
          {0.0f, -0.342f, 0.0f, 0.0f, 0.291f, 0.285f},
          {0.0f, 0.0f, 0.0f, 0.245f, 0.0f, 0.04f}},
         {-9.362389f, 6.1682153f, 0.042458393f, -0.2697793f, 1}},
        {{{0.107f, 0.683f, 0.0f, 0.0f, 0.752f, 0.0f},
          {0.0f, 0.636f, 0.103f, 0.128f, 0.282f, 0.0f},
          {0.004f, -0.013f, 0.0f, 0.0f, -0.018f, -0.048f},
          {0.0f, 0.0f, 0.0f, 0.862f, 0.0f, -0.589f},
          {0.0f, 0.0f, 0.0f, 0.0f, -0.595f, -0.077f}},
         {-11.583709f, 7.1060905f, 0.042458393f, -0.12816449f, 1}},
        {{{0.0f, 0.0f, 0.464f, 0.0f, 0.0f, 0.021f},
          {0.371f, 0.0f, 0.0f, 0.861f, 0.959f, 0.0f},
          {-0.033f, 0.0f, 0.0f, 0.0f, 0.033f, 0.0f},
          {0.776f, 0.0f, 0.065f, 0.745f, 0.0f, 0.951f},
          {-0.7f, -0.515f, -0.791f, -0.594f, 0.856f, 0.0f}},
         {-1.9597101f, 7.63f, 0.042458393f, -0.16082077f, 1}},
        {{{0.0f, 0.465f, 0.077f, 0.762f, 0.0f, 0.0f},
          {0.0f, 0.773f, 0.0f, 0.0f, 0.0f, 0.0f},
          {0.0f, 0.038f, 0.0f, 0.0f, 0.0f, -0.029f},
          {-0.548f, 0.0f, -0.422f, 0.0f, 0.0f, 0.0f},
          {0.0f, 0.0f, 0.004f, 0.0f, 0.84f, 0.0f}},
         {-8.41061f, -3.6149054f, 0.042458393f, 0.31475106f, 0}},
        {{{0.0f, 0.231f, 0.0f, 0.0f, 0.481f, 0.771f},
          {0.0f, 0.096f, 0.0f, 0.576f, 0.0f, 0.0f},
          {0.017f, 0.0f, -0.011f, 0.013f, 0.0f, 0.0f},
          {0.0f, 0.0f, 0.0f, 0.0f, -0.712f, 0.0f},
          {-0.719f, 0.574f, -0.329f, 0.941f, 0.234f, 0.0f}},
         {-11.198844f, 2.1666226f, 0.042458393f, -0.16333218f, 1}},
        {{{0.0f, 0.0f, 0.855f, 0.033f, 0.034f, 0.0f},
          {0.0f, 0.933f, 0.0f, 0.345f, 0.11f, 0.0f},
          {-0.017f, 0.0f, 0.0f, 0.03f, 0.0f, 0.0f},
          {0.0f, 0.159f, -0.421f, 0.17f, 0.0f, 0.0f},
          {0.0f, 0.0f, -0.019f, 0.0f, -0.036f, 0.0f}},
         {-1.5293617f, 5.153902f, 0.042458393f, 0.31096625f, 1}},
        {{{0.726f, 0.567f, 0.0f, 0.83f, 0.371f, 0.0f},
          {0.564f, 0.0f, 0.449f, 0.214f, 0.54f, 0.0f},
          {0.0f, -0.027f, 0.0f, -0.042f, 0.0f, 0.0f},
          {-0.192f, 0.838f, 0.698f, 0.0f, 0.0f, 0.0f},
          {0.0f, 0.0f, -0.997f, 0.0f, -0.362f, 0.0f}},
         {0.33284247f, -3.1997128f, 0.042458393f, -0.22174178f, 1}},
        {{{0.0f, 0.0f, 0.106f, 0.569f, 0.0f, 0.0f},
          {0.0f, 0.317f, 0.0f, 0.0f, 0.26f, 0.261f},
          {0.0f, 0.0f, 0.0f, 0.006f, 0.0f, -0.003f},
          {0.952f, 0.0f, 0.0f, 0.0f, 0.6f, 0.0f},
          {0.0f, 0.0f, 0.0f, 0.677f, -0.741f, -0.757f}},
         {3.7979422f, -8.7387295f, 0.018311977f, 0.018311977f, 0}},
        {{{0.923f, 0.498f, 0.315f, 0.0f, 0.287f, 0.0f},
          {0.0f, 0.205f, 0.0f, 0.0f, 0.888f, 0.096f},
          {-0.047f, -0.001f, 0.0f, -0.042f, -0.036f, 0.003f},
          {0.428f, -0.709f, 0.442f, -0.374f, 0.0f, -0.364f},
          {0.456f, -0.687f, -0.295f, 0.055f, 0.671f, 0.0f}},
         {-5.5226355f, -11.787119f, 0.018311977f, -0.27651367f, 0}},
        {{{0.501f, 0.317f, 0.883f, 0.0f, 0.0f, 0.903f},
          {0.913f, 0.0f, 0.0f, 0.0f, 0.0f, 0.243f},
          {0.0f, 0.0f, 0.0f, 0.0f, -0.026f, 0.0f},
          {0.0f, 0.249f, -0.668f, 0.0f, 0.0f, 0.0f},
          {-0.439f, -0.467f, -0.05f, -0.977f, 0.717f, -0.975f}},
         {1.2910433f, -8.477919f, 0.018311977f, 0.25670615f, 0}},
        {{{0.691f, 0.229f, 0.0f, 0.0f, 0.0f, 0.0f},
          {0.289f, 0.0f, 0.24f, 0.0f, 0.426f, 0.0f},
          {-0.01f, 0.004f, -0.004f, 0.0f, 0.0f, 0.027f},
          {-0.333f, 0.528f, 0.265f, -0.34f, 0.673f, 0.797f},
          {0.0f, 0.585f, 0.166f, 0.611f, 0.807f, -0.044f}},
         {4.708562f, -4.4223704f, 0.018311977f, -0.2659739f, 1}},
        {{{0.0f, 0.664f, 0.0f, 0.0f, 0.0f, 0.731f},
          {0.0f, 0.0f, 0.619f, 0.981f, 0.0f, 0.0f},
          {0.026f, 0.0f, 0.034f, 0.048f, 0.0f, 0.0f},
          {0.0f, 0.0f, 0.0f, 0.0f, 0.0f, -0.365f},
          {0.0f, 0.885f, 0.214f, 0.0f, 0.204f, 0.883f}},
         {4.86516f, -5.188367f, 0.018311977f, 0.20954199f, 1}},
        {{{0.516f, 0.0f, 0.0f, 0.415f, 0.0f, 0.635f},
          {0.0f, 0.955f, 0.172f, 0.0f, 0.485f, 0.92f},
          {0.046f, 0.0f, 0.0f, 0.0f, -0.009f, 0.012f},
          {0.0f, 0.0f, 0.0f, 0.141f, -0.656f, 0.0f},
          {-0.525f, 0.25f, 0.0f, 0.0f, -0.402f, -0.588f}},
         {6.512576f, 1.1059341f, 0.0037856102f, 0.0037856102f, 1}},
        {{{0.0f, 0.0f, 0.0f, 0.0f, 0.036f, 0.02f},
          {0.047f, 0.0f, 0.047f, 0.0f, 0.0f, 0.0f},
          {0.0f, 0.0f, 0.0f, 0.0f, 0.0f, 0.048f},
          {0.793f, -0.596f, -0.993f, -0.373f, 0.0f, 0.0f},
          {0.0f, -0.177f, -0.583f, 0.0f, 0.0f, 0.0f}},
         {7.3307843f, 4.088164f, 0.0037856102f, 0.21333733f, 1}},
    };
    champion_State state;
    champion_reset(&state);
    for (unsigned i = 0; i < sizeof tests / sizeof tests[0]; i++) {
        const champion_Outputs out = champion_step(&state, &tests[i].in);
        const champion_Outputs *game = &tests[i].out;
        if (out.left_motor != game->left_motor || out.right_motor != game->right_motor ||
            out.turret_rate != game->turret_rate || out.turret_request != game->turret_request ||
            out.fire != game->fire) {
            return 0;
        }
    }
    return 1;
}

#endif
