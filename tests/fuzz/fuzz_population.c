/* Population files. The parts of an input are drivers.txt, gunners.txt and run.ini; with one part
 * it is both populations.
 * Seeds: tests/data/format-?/drivers.txt
 */
#include "fuzz/harness.h"
#include "fuzz/uses.h"
#include "store/import.h"
#include "store/population_file.h"

static TwBuffer written(const TwEvolution *evolution, TwRole role) {
    TwBuffer out = {0};
    tw_population_file_write(&out, &evolution->history, role, &evolution->populations[role]);
    return out;
}

static void expect_reads_back(const TwEvolution *evolution) {
    for (TwRole role = 0; role < TW_ROLES; role++) {
        const TwBuffer first = written(evolution, role);
        put_text("first.txt", first.data);
        TwPopulationFile file;
        TwError error;
        expect_works(tw_population_file_read(&file, "first.txt", &error));
        expect(file.generations == evolution->history.generations);
        TwBuffer second = {0};
        tw_population_file_write(&second, &evolution->history, role, &file.population);
        expect_same(first, second);
        tw_population_file_free(&file);
    }
}

bool fuzz(Input input) {
    const bool breed = is_sampled(input, 2);
    const Input drivers = next_part(&input);
    const Input gunners = next_part(&input);
    put_file("run/drivers.txt", drivers);
    put_file("run/GUNNERS.TXT", gunners.size > 0 ? gunners : drivers);
    if (input.size > 0) {
        put_file("run/run.ini", input);
    }
    TwEvolution evolution;
    TwError notice = {0};
    TwError error = {""};
    if (!tw_import_run(&evolution, &notice, "run", &error)) {
        return refused(&error, "run");
    }
    expect_reads_back(&evolution);
    const TwRules rules = tw_rules_classic();
    use_in_fight(NULL, &rules, tw_evolution_champion(&evolution));
    if (breed) {
        use_for_breeding(&evolution);
    }
    tw_evolution_free(&evolution);
    return true;
}
