/* A tank's card, as a line of text, and its bytes with their checksum mended inside a picture.
 * Seeds: tests/data/format-2/sample.tank assets/crews/marshal.tank
 */
#include <string.h>

#include "fuzz/harness.h"
#include "fuzz/uses.h"
#include "store/card.h"

static void put_picture(const char *path, Input input) {
    static const char signature[] = "\x89PNG\r\n\x1a\n";
    put_sealed("bytes", input);
    TwBuffer bytes = get_file("bytes");
    TwBuffer png = {0};
    const uint32_t size = __builtin_bswap32((uint32_t)bytes.size);
    tw_buffer_append(&png, signature, strlen(signature));
    tw_buffer_append(&png, &size, sizeof size);
    tw_buffer_printf(&png, "twCd");
    tw_buffer_append(&png, bytes.data, bytes.size);
    put_file(path, (Input){png.data, png.size});
    tw_buffer_free(&png);
    tw_buffer_free(&bytes);
}

bool fuzz(Input input) {
    if (input.size > 8 && memcmp(input.bytes, "TANKWARS", 8) == 0) {
        put_picture("card", input);
    } else {
        put_file("card", input);
    }
    TwCard card;
    TwError error = {""};
    if (!tw_card_load(&card, "card", &error)) {
        return refused(&error, "card");
    }
    use_in_battle(NULL, tw_crew_ref(&card.crew));
    TwBuffer first = {0};
    TwBuffer second = {0};
    tw_card_write_text(&first, &card);
    expect_works(tw_card_parse_text(&card, first.data, &error));
    tw_card_write_text(&second, &card);
    expect_same(first, second);
    return true;
}
