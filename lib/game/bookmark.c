#include "game/bookmark.h"

#include <stdlib.h>
#include <string.h>

struct glpr_bookmark {
    glpr_state state;
    galloper_result rolled;
    glpr_stream stream;
    int32_t event_count, roll_count;
    size_t pieces_size, adcs_size;
    unsigned char bytes[]; /* the pieces, the ADCs and the marks */
};

glpr_bookmark *glpr_bookmark_of(const galloper_game *game)
{
    const size_t pieces = (size_t)game->piece_count * sizeof *game->pieces;
    const size_t adcs = (size_t)game->state.rides.end * sizeof *game->adcs;
    glpr_bookmark *bookmark = malloc(sizeof *bookmark + pieces + adcs + game->setup->marks_size);
    if (!bookmark)
        return NULL;
    *bookmark = (glpr_bookmark){game->state,      game->rolled, game->stream, game->event_count,
                                game->roll_count, pieces,       adcs};
    memcpy(bookmark->bytes, game->pieces, pieces);
    memcpy(bookmark->bytes + pieces, game->adcs, adcs);
    memcpy(bookmark->bytes + pieces + adcs, game->marks, game->setup->marks_size);
    return bookmark;
}

void glpr_bookmark_return(const glpr_bookmark *bookmark, galloper_game *game)
{
    const unsigned char *adcs = bookmark->bytes + bookmark->pieces_size;
    game->state = bookmark->state;
    game->rolled = bookmark->rolled;
    game->stream = bookmark->stream;
    game->event_count = bookmark->event_count;
    game->roll_count = bookmark->roll_count;
    memcpy(game->pieces, bookmark->bytes, bookmark->pieces_size);
    memcpy(game->adcs, adcs, bookmark->adcs_size);
    memcpy(game->marks, adcs + bookmark->adcs_size, game->setup->marks_size);
}
