#include "dice/sift.h"

size_t glpr_sift_portably(const unsigned char *bytes, size_t count, uint32_t sides, uint8_t *faces)
{
    const uint32_t threshold = 256 % sides;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t product = bytes[i] * sides;
        faces[kept] = (uint8_t)((product >> 8) + 1);
        kept += (product & 0xFF) >= threshold;
    }
    return kept;
}

/* Some toolchains for macOS cannot ask about the processor, and MinGW misaligns AVX on the stack.
 */
#if defined(__x86_64__) && defined(__GNUC__) && defined(__ELF__)

#include <immintrin.h>

/*
 * For each mask of eight keep-or-drop bits, the shuffle that packs the kept bytes together: the
 * index of each kept byte, moved up by the number of kept bytes below it.
 */
#define BIT(mask, i) (((mask) >> (i)) & 1U)
#define ONES(m) (BIT(m, 0) + BIT(m, 1) + BIT(m, 2) + BIT(m, 3) + BIT(m, 4) + BIT(m, 5) + BIT(m, 6))
#define LANE(m, i) ((uint64_t)(BIT(m, i) * (i)) << 8 * ONES((m) & ((1U << (i)) - 1)))
#define PACK(m)                                                                                    \
    (LANE(m, 1) | LANE(m, 2) | LANE(m, 3) | LANE(m, 4) | LANE(m, 5) | LANE(m, 6) | LANE(m, 7))
#define PACK_4(m) PACK(m), PACK((m) + 1), PACK((m) + 2), PACK((m) + 3)
#define PACK_16(m) PACK_4(m), PACK_4((m) + 4), PACK_4((m) + 8), PACK_4((m) + 12)
#define PACK_64(m) PACK_16(m), PACK_16((m) + 16), PACK_16((m) + 32), PACK_16((m) + 48)

static const uint64_t packings[256] = {PACK_64(0U), PACK_64(64U), PACK_64(128U), PACK_64(192U)};

#define WITH_AVX2 __attribute__((target("avx2,popcnt")))

/* Stores the kept ones among the low eight faces, and returns where the next go. */
WITH_AVX2 static inline uint8_t *pack(__m128i faces, uint32_t keep, uint8_t *out)
{
    const __m128i order = _mm_loadl_epi64((const __m128i *)&packings[keep & 0xFF]);
    _mm_storel_epi64((__m128i *)out, _mm_shuffle_epi8(faces, order));
    return out + __builtin_popcount(keep & 0xFF);
}

WITH_AVX2 static size_t sift_with_avx2(const unsigned char *bytes, size_t count, uint32_t sides,
                                       uint8_t *faces)
{
    const __m256i factor = _mm256_set1_epi16((short)sides);
    const __m256i threshold = _mm256_set1_epi8((char)(256 % sides));
    const __m256i low_bytes = _mm256_set1_epi16(0xFF);
    uint8_t *out = faces;
    for (; count >= sizeof(__m256i); count -= sizeof(__m256i), bytes += sizeof(__m256i)) {
        const __m256i values = _mm256_loadu_si256((const __m256i *)bytes);
        const __m256i even = _mm256_mullo_epi16(_mm256_and_si256(values, low_bytes), factor);
        const __m256i odd = _mm256_mullo_epi16(_mm256_srli_epi16(values, 8), factor);
        const __m256i low =
            _mm256_or_si256(_mm256_and_si256(even, low_bytes), _mm256_slli_epi16(odd, 8));
        const __m256i high =
            _mm256_or_si256(_mm256_srli_epi16(even, 8), _mm256_andnot_si256(low_bytes, odd));
        const __m256i rolled = _mm256_add_epi8(high, _mm256_set1_epi8(1));
        const uint32_t keep =
            (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_max_epu8(low, threshold), low));

        const __m128i first = _mm256_castsi256_si128(rolled);
        const __m128i second = _mm256_extracti128_si256(rolled, 1);
        out = pack(first, keep, out);
        out = pack(_mm_srli_si128(first, 8), keep >> 8, out);
        out = pack(second, keep >> 16, out);
        out = pack(_mm_srli_si128(second, 8), keep >> 24, out);
    }
    /* Code that is not AVX runs slowly until the registers' upper halves are cleared. */
    _mm256_zeroupper();
    return (size_t)(out - faces) + glpr_sift_portably(bytes, count, sides, out);
}

glpr_sift *glpr_sift_best(void)
{
    return __builtin_cpu_supports("avx2") ? sift_with_avx2 : glpr_sift_portably;
}

#else

glpr_sift *glpr_sift_best(void)
{
    return glpr_sift_portably;
}

#endif
