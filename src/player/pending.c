#include "player/pending.h"

#include <stdlib.h>

void pending_cancel(Pending *pending)
{
    scene_close(pending->scene);
    pending->scene = NULL;
    free(pending->list_path);
    pending->list_path = NULL;
}

void pending_cancel_from_here(Pending *pending)
{
    if (purpose_is_from_here(pending->purpose) || pending->purpose == FOR_SHELVED_GAME)
        pending_cancel(pending);
}
