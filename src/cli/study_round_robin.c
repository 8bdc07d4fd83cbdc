#include "cli/study_round_robin.h"

#include <stdio.h>
#include <string.h>

#include "base/format.h"

static void print_points(const TwRoundRobin *robin) {
    const TwStudy *study = robin->study;
    for (uint32_t v = 0; v < study->variant_count; v++) {
        printf("%3u ", v + 1);
    }
    printf("  round robin: the row's points against the column, %%\n");
    for (uint32_t v = 0; v < study->variant_count; v++) {
        for (uint32_t other = 0; other < study->variant_count; other++) {
            const double points = robin->standings[v].points[other].tally.mean;
            printf("%3s ", other == v ? "-" : tw_format("%.0f", 100 * points).text);
        }
        printf("%4u. %s\n", v + 1, study->variants[v].short_name);
    }
}

static void print_mean(int width, const TwSpread *spread, double scale) {
    printf("%*s  ", width,
           spread->tally.count > 0 ? tw_format("%.1f", scale * spread->tally.mean).text : "-");
}

static void print_share(const TwSpread *share) {
    print_mean(7, share, 100);
    printf("%-10s  ", tw_format("%3.0f to %.0f", 100 * share->least, 100 * share->most).text);
}

static void print_standings(const TwRoundRobin *robin) {
    const TwStudy *study = robin->study;
    const TwRoundRobinPlan *plan = study->round_robin;
    printf("\nshare %%   seeds      hit range  banked %%  ");
    for (uint32_t foe = 0; foe < plan->foes.count; foe++) {
        printf("wins %% v %s  ", plan->foes.items[foe].name);
    }
    printf("worst %%  variant (its worst opponent)\n");
    for (uint32_t v = 0; v < study->variant_count; v++) {
        const TwRobinStanding *standing = &robin->standings[v];
        print_share(&standing->share);
        print_mean(9, &standing->hit_range, 1);
        print_mean(8, &standing->banked, 100);
        for (uint32_t foe = 0; foe < plan->foes.count; foe++) {
            print_mean(9 + (int)strlen(plan->foes.items[foe].name), &standing->foe_wins[foe], 100);
        }
        print_mean(7, &standing->points[standing->worst], 100);
        printf("%s (%s)\n", study->variants[v].short_name,
               study->variants[standing->worst].short_name);
    }
}

void tw_print_round_robin(const TwRoundRobin *robin) {
    print_points(robin);
    print_standings(robin);
    for (uint32_t f = 0; f < robin->study->factor_count; f++) {
        const TwFactor *factor = &robin->study->factors[f];
        printf("\nshare %%   seeds      %s\n", factor->key);
        for (uint32_t level = 0; level < factor->level_count; level++) {
            print_share(&robin->factors[f].levels[level]);
            printf("%s\n", factor->levels[level]);
        }
    }
    TwBuffer about = {0};
    tw_round_robin_describe(&about, robin);
    printf("\n%s\n", about.data);
    tw_buffer_free(&about);
}

static void put_spread(TwJson *json, const char *key, const TwSpread *spread) {
    const TwSpreadSummary summary = tw_spread_summary(spread);
    tw_json_object(json, key);
    tw_json_number(json, "mean", summary.value.mean);
    tw_json_number(json, "margin", summary.value.margin);
    tw_json_number(json, "least", summary.least);
    tw_json_number(json, "most", summary.most);
    tw_json_end(json);
}

static void put_standing(TwJson *json, const TwRoundRobin *robin, uint32_t variant) {
    const TwStudy *study = robin->study;
    const TwRobinStanding *standing = &robin->standings[variant];
    tw_json_object(json, NULL);
    tw_json_text(json, "variant", study->variants[variant].name);
    tw_json_object(json, "factors");
    for (uint32_t f = 0; f < study->factor_count; f++) {
        const TwFactor *factor = &study->factors[f];
        tw_json_text(json, factor->key, factor->levels[factor->level_of[variant]]);
    }
    tw_json_end(json);
    put_spread(json, "share", &standing->share);
    put_spread(json, "hit_range", &standing->hit_range);
    put_spread(json, "banked", &standing->banked);
    tw_json_text(json, "worst_opponent", study->variants[standing->worst].name);
    put_spread(json, "worst", &standing->points[standing->worst]);
    tw_json_object(json, "wins");
    for (uint32_t foe = 0; foe < study->round_robin->foes.count; foe++) {
        put_spread(json, study->round_robin->foes.items[foe].name, &standing->foe_wins[foe]);
    }
    tw_json_end(json);
    tw_json_list(json, "points");
    for (uint32_t other = 0; other < study->variant_count; other++) {
        tw_json_number(json, NULL, tw_spread_summary(&standing->points[other]).value.mean);
    }
    tw_json_end(json);
    tw_json_end(json);
}

void tw_json_round_robin(TwJson *json, const char *key, const TwRoundRobin *robin) {
    const TwStudy *study = robin->study;
    tw_json_object(json, key);
    tw_json_whole(json, "battles", study->round_robin->battles);
    tw_json_whole(json, "foe_battles", study->round_robin->foe_battles);
    tw_json_whole(json, "team_size", study->round_robin->team_size);
    tw_json_text(json, "zone", TW_ZONE_NAMES[study->round_robin->zone]);
    tw_json_number(json, "median_seconds", robin->median_seconds);
    tw_json_number(json, "mean_seconds", robin->mean_seconds);
    tw_json_number(json, "by_destruction", robin->by_destruction);
    tw_json_list(json, "variants");
    for (uint32_t v = 0; v < study->variant_count; v++) {
        put_standing(json, robin, v);
    }
    tw_json_end(json);
    tw_json_object(json, "factors");
    for (uint32_t f = 0; f < study->factor_count; f++) {
        tw_json_object(json, study->factors[f].key);
        for (uint32_t level = 0; level < study->factors[f].level_count; level++) {
            put_spread(json, study->factors[f].levels[level], &robin->factors[f].levels[level]);
        }
        tw_json_end(json);
    }
    tw_json_end(json);
    tw_json_end(json);
}
