/* Paints sand, planks, bricks and the like, each from a few numbers. Lengths are in units. */
#ifndef TW_VIEW_MATERIAL_H
#define TW_VIEW_MATERIAL_H

#include "view/patch.h"

typedef enum TwLitterKind {
    TW_LITTER_PEBBLE,
    TW_LITTER_TUFT,
    TW_LITTER_FLOWER,
    TW_LITTER_CRACK,
    TW_LITTER_STAIN,
    TW_LITTER_GLINT,
    TW_LITTER_COUNTER, /* of a board game */
    TW_LITTER_BUSH,
    TW_LITTER_PINE,
} TwLitterKind;

/* Things that are strewn over it, about one to each square of side `spacing`. */
typedef struct TwLitter {
    TwLitterKind kind;
    float spacing, size;
    TwInk ink;
} TwLitter;

/* Smooth noise with blotches of that size. */
typedef struct TwMottle {
    float strength, width, height;
} TwMottle;

/* Its patterns add up to a tone, from -1, which is `dark`, to 1, which is `light`. A pattern that
 * is left out is not there. */
typedef struct TwMaterial {
    TwInk dark, light;
    TwMottle clouds, fibres;
    struct {
        float strength, pitch;
        float slant, warp; /* by x, and by the clouds */
    } ripples;
    struct {
        float width, height;
        float stagger; /* the share of a width by which each row is shifted */
        float joint;   /* its width */
        float variety; /* of their tones */
        float checker; /* the tone by which neighbours differ */
    } blocks;
    float grain;
    TwLitter litter[3];
} TwMaterial;

/* Fills the patch. No litter lies within `bare`, or reaches far into it. */
void tw_paint_material(const TwGroundPatch *patch, const TwMaterial *material, TwBounds bare);

#endif
