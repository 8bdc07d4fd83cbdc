#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/portable_maths.h"
#include "base/random.h"
#include "cli/options.h"
#include "platform/path.h"
#include "sim/world.h"
#include "store/crew_file.h"
#include "store/text.h"

#define TURN (2 * TW_PI)
#define MAX_ANGLE 1e6

enum {
    STEPS,
    NO_NOISE,
    START,
};

static const TwOption OPTIONS[] = {
    [STEPS] = {"steps", TW_OPTION_WHOLE, "N", "steps to trace (default: a whole fight)", .min = 1,
               .max = TW_MAX_STEPS},
    [NO_NOISE] = {"no-noise", TW_OPTION_FLAG, .help = "switch off motor noise and vision noise"},
    [START] = {"start", TW_OPTION_LIST, "X,Y,ALPHA,BETA",
               .help = "place, hull angle and turret angle; once for each tank"},
};

/* The angles of a tank with their whole turns, which the world does not keep. */
typedef struct Angles {
    double heading, turret;
} Angles;

typedef struct Trace {
    TwArena arena;
    TwRules rules;
    TwCrew crews[2]; /* of tank 0, and of all the others */
    TwWorld *world;
    Angles angles[TW_MAX_TANKS];
} Trace;

static bool parse_start(const char *text, double numbers[4], TwError *error) {
    TwPath copy = tw_path_of(text);
    char *field = copy.text;
    for (int i = 0; i < 4; i++) {
        char *end = field + strcspn(field, ",");
        if ((*end == ',') != (i < 3)) {
            return tw_fail(error, "expected four numbers: x,y,alpha,beta");
        }
        *end = '\0';
        if (!tw_parse_double(tw_text_trim(field), &numbers[i], error)) {
            return false;
        }
        field = end + 1;
    }
    return true;
}

static bool place_tank(Trace *trace, uint32_t index, const char *text, TwError *error) {
    double start[4] = {0};
    if (!parse_start(text, start, error)) {
        return false;
    }
    const TwArena *arena = &trace->arena;
    if (start[0] <= 0 || start[0] >= arena->width || start[1] <= 0 || start[1] >= arena->height) {
        return tw_fail(error, "outside the arena '%s', which is %g by %g", arena->name,
                       arena->width, arena->height);
    }
    if (fabs(start[2]) > MAX_ANGLE || fabs(start[3]) > MAX_ANGLE) {
        return tw_fail(error, "an angle is beyond %.0f radians", MAX_ANGLE);
    }
    TwTank tank;
    tw_world_get_tank(trace->world, index, &tank);
    tank.pose = (TwPose){(float)start[0], (float)start[1], (float)remainder(start[2], TURN),
                         (float)remainder(start[3], TURN)};
    tw_world_set_tank(trace->world, index, &tank);
    trace->angles[index] = (Angles){start[2], start[3]};
    return true;
}

static TwPose pose_of(const Trace *trace, uint32_t index) {
    TwTank tank;
    tw_world_get_tank(trace->world, index, &tank);
    return tank.pose;
}

/* The line between two opposite corners of a hull, or along one side: corners count round it. */
static TwEdge hull_line(TwPose pose, int from, int to) {
    TwPoint ends[2];
    for (int i = 0; i < 2; i++) {
        const int corner = (i == 0 ? from : to) % 4;
        const float x = corner < 2 ? TW_HULL_HALF_LENGTH : -TW_HULL_HALF_LENGTH;
        const float y = corner % 3 == 0 ? TW_HULL_HALF_WIDTH : -TW_HULL_HALF_WIDTH;
        ends[i] = (TwPoint){pose.x + x * cosf(pose.heading) + y * sinf(pose.heading),
                            pose.y + y * cosf(pose.heading) - x * sinf(pose.heading)};
    }
    return (TwEdge){ends[0], ends[1]};
}

static bool is_in_wall(const TwArena *arena, TwPose pose) {
    bool blocked = !tw_arena_is_clear(arena, (TwPoint){pose.x, pose.y}, 0);
    for (int i = 0; i < 4; i++) {
        const TwEdge side = hull_line(pose, i, i + 1);
        blocked = blocked || tw_arena_hides(arena, side.from, side.to);
    }
    return blocked;
}

/* The diagonals catch hulls that are in line, whose sides only touch. */
static bool hulls_overlap(TwPose a, TwPose b) {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            if (tw_edges_cross(hull_line(a, i, i + 1), hull_line(b, j, j + 1)) ||
                tw_edges_cross(hull_line(a, i, i + 2), hull_line(b, j, j + 2))) {
                return true;
            }
        }
    }
    return false;
}

static void warn_of_overlaps(const Trace *trace, const TwWords *starts) {
    for (uint32_t i = 0; i < starts->count; i++) {
        if (is_in_wall(&trace->arena, pose_of(trace, i))) {
            fprintf(stderr, "tankwars: --start %s: tank %u is in a wall, and may be stuck\n",
                    starts->items[i], i);
        }
        for (uint32_t other = 0; other < i; other++) {
            if (hulls_overlap(pose_of(trace, i), pose_of(trace, other))) {
                fprintf(stderr,
                        "tankwars: --start %s: tank %u overlaps tank %u, and may be stuck\n",
                        starts->items[i], i, other);
            }
        }
    }
}

static bool place_tanks(Trace *trace, const TwWords *starts, TwError *error) {
    if (starts->count > 0 && starts->count != trace->rules.tanks) {
        return tw_fail(error, "%u tanks need one --start each, not %zu; --set tanks=N changes them",
                       trace->rules.tanks, starts->count);
    }
    for (uint32_t i = 0; i < trace->rules.tanks; i++) {
        const TwPose pose = pose_of(trace, i);
        trace->angles[i] = (Angles){pose.heading, pose.turret};
        if (starts->count > 0 && !place_tank(trace, i, starts->items[i], error)) {
            return tw_fail(error, "--start %s: %s", starts->items[i], error->message);
        }
    }
    return true;
}

/* No step turns anything by as much as half a turn. */
static double unwrap(double before, float wrapped) {
    return wrapped + TURN * round((before - wrapped) / TURN);
}

static void print_floats(const float *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        printf(",%.9g", values[i]);
    }
}

static void print_outputs(const TwTank *tank, TwLayout layout) {
    const float *first = tank->neurons[TW_DRIVER].output;
    if (layout == TW_LAYOUT_SINGLE) {
        print_floats((const float[]){first[0], first[3], first[1], first[2]}, 4);
    } else {
        print_floats(first, 2);
        print_floats(tank->neurons[TW_GUNNER].output, 2);
    }
}

static void print_row(Trace *trace, uint32_t step, uint32_t index) {
    TwTank tank;
    tw_world_get_tank(trace->world, index, &tank);
    Angles *angles = &trace->angles[index];
    angles->heading = unwrap(angles->heading, tank.pose.heading);
    angles->turret = unwrap(angles->turret, tank.pose.turret);
    printf("%u,%u,%.9g,%.9g,%.9g,%.9g", step, index, tank.pose.x, tank.pose.y, angles->heading,
           angles->turret);
    print_floats((const float[]){tank.left_motor, tank.right_motor, tank.turret_rate}, 3);
    print_floats(tank.proximity, TW_RAYS);
    print_floats(tank.vision, TW_RAYS);
    print_outputs(&tank, trace->crews[index > 0].shape.layout);
    const TwPoint shell = tank.shell.state == TW_SHELL_NONE ? (TwPoint){0, 0} : tank.shell.position;
    printf(",%d,%d", tank.collided, (int)tank.shell.state);
    print_floats((const float[]){shell.x, shell.y, tank.score.steering, tank.score.aiming}, 4);
    putchar('\n');
}

static void print_fight(Trace *trace) {
    printf("step,tank,x,y,alpha,beta,left_motor,right_motor,turret_rate,"
           "prox0,prox1,prox2,prox3,prox4,prox5,vision0,vision1,vision2,vision3,vision4,vision5,"
           "steer_out0,steer_out1,aim_out0,aim_out1,collided,shell,shell_x,shell_y,"
           "steering_total,aiming_total\n");
    for (uint32_t step = 1; step <= trace->rules.steps && !ferror(stdout); step++) {
        tw_world_step(trace->world, 1);
        for (uint32_t i = 0; i < trace->rules.tanks; i++) {
            print_row(trace, step, i);
        }
    }
}

static TwExit run(const TwArguments *arguments, TwError *error) {
    Trace trace;
    const TwExit status = tw_arguments_fight(arguments, &trace.rules, &trace.arena, error);
    if (status != TW_EXIT_OK) {
        return status;
    }
    const TwWords *names = &arguments->operands;
    if (!tw_crew_load_pair(trace.crews, names->items[0], error) ||
        (names->count > 1 && !tw_crew_load(&trace.crews[1], names->items[1], error))) {
        return TW_EXIT_FAILED;
    }
    if (arguments->options[STEPS].given) {
        trace.rules.steps = (uint32_t)arguments->options[STEPS].whole;
    }
    if (arguments->options[NO_NOISE].given) {
        trace.rules.motor_noise = trace.rules.vision_noise = 0;
    }
    TwCrewRef crews[TW_MAX_TANKS];
    for (uint32_t i = 0; i < TW_MAX_TANKS; i++) {
        crews[i] = tw_arguments_crew(arguments, &trace.crews[i > 0]);
    }
    trace.world = tw_world_create(&trace.arena, &trace.rules, crews,
                                  tw_random_key(arguments->seed, TW_FOR_SHOW, 0, 0));
    const bool placed = place_tanks(&trace, &arguments->options[START].list, error);
    if (placed) {
        warn_of_overlaps(&trace, &arguments->options[START].list);
        print_fight(&trace);
    }
    tw_world_destroy(trace.world);
    return placed ? TW_EXIT_OK : TW_EXIT_USAGE;
}

const TwCommand TW_COMMAND_TRACE = {
    .name = "trace",
    .usage = "CREW [CREW] [--steps N] [--no-noise] [--start X,Y,ALPHA,BETA]...",
    .summary = "Print one fight as CSV, a row for each step and tank.",
    .details = TW_CREW_HELP "\nOne crew fights itself; a file of four lines of genes gives both. "
                            "The fight is the\nsame whatever --isa and --threads say.",
    .example = "tankwars trace essay --steps 100 --no-noise --start 10,40,0,0 --start 130,40,3,3",
    .min_operands = 1,
    .max_operands = 2,
    .shared = TW_TAKES_SIMULATION,
    .options = OPTIONS,
    .option_count = TW_COUNT(OPTIONS),
    .run = run,
};
