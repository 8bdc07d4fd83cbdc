/* The player's rating.ini.
 * Seeds: tests/data/rating-*.ini
 */
#include "app/model/player_rating.h"
#include "fuzz/harness.h"

bool fuzz(Input input) {
    put_file("data/rating.ini", input);
    TwPlayerRating rating = TW_NEWCOMER;
    TwError error = {""};
    if (!tw_rating_load(&rating, &(TwSaving){0}, "data/rating.ini", &error)) {
        return refused(&error, "data/rating.ini");
    }
    const TwPlayerRating after = tw_rating_after(rating, TW_FIRST_RATING, TW_DUEL_WON);
    expect(after.points >= rating.points && after.points <= TW_MOST_RATING);
    return true;
}
