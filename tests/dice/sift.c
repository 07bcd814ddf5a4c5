/* The public API reaches only the sift that suits this processor, so both are tried from inside. */
#include "dice/sift.h"

#include "harness.h"

#include <stdlib.h>

static void assert_sifts(glpr_sift *sift, const unsigned char *bytes, size_t count, uint32_t sides)
{
    /* No larger than promised, so that the sanitizer sees any overrun. */
    uint8_t *faces = at_end(malloc(count), free);
    size_t kept = sift(bytes, count, sides, faces);
    size_t expected = 0;

    context("%zu bytes, %u sides", count, sides);
    for (size_t i = 0; i < count; i++)
        if (bytes[i] * sides % 256 >= 256 % sides)
            assert_int(faces[expected++], bytes[i] * sides / 256 + 1);
    assert_int(kept, expected);
}

TEST_EACH(a_sift_keeps_the_faces_of_acceptable_bytes, 2)
{
    glpr_sift *sift = _i ? glpr_sift_best() : glpr_sift_portably;
    static unsigned char bytes[8 * 256];

    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (unsigned char)(i * 167 + i / 256);
    for (uint32_t sides = 1; sides <= 255; sides++)
        assert_sifts(sift, bytes, sizeof bytes - sides, sides);
    for (size_t count = 1; count <= 100; count++)
        assert_sifts(sift, bytes, count, 129);

    /* Every way of keeping and dropping eight bytes: a d255 drops only a 0. */
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (unsigned char)((i / 8 >> i % 8 & 1) * (1 + i % 255));
    assert_sifts(sift, bytes, sizeof bytes, 255);
}
