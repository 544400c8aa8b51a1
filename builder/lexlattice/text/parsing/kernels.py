"""The loops of spaCy's convolutional encoder and arc-eager parser, over flat arrays."""

import numpy as np
from numba import njit

SHIFT, REDUCE, LEFT, RIGHT, BREAK = range(5)


@njit(cache=True, nogil=True, fastmath={"reassoc"})  # lets the sums use vector instructions
def add_normalised_maxout(
    pieces: np.ndarray, bias: np.ndarray, gain: np.ndarray, shift: np.ndarray, vectors: np.ndarray
) -> None:
    """vectors += LayerNorm(maxout(pieces + bias)). pieces is (tokens, pieces, width)."""
    width = vectors.shape[1]
    best = np.empty(width, np.float32)
    for token in range(len(vectors)):
        best[:] = -np.inf
        for piece in range(pieces.shape[1]):
            for unit in range(width):
                best[unit] = max(best[unit], pieces[token, piece, unit] + bias[piece, unit])
        mean = variance = np.float32(0)
        for unit in range(width):
            mean += best[unit]
        mean /= np.float32(width)
        for unit in range(width):
            variance += (best[unit] - mean) * (best[unit] - mean)
        scale = np.float32(1 / np.sqrt(variance / width + 1e-8))
        for unit in range(width):
            vectors[token, unit] += (best[unit] - mean) * scale * gain[unit] + shift[unit]


@njit(cache=True, nogil=True, fastmath={"contract"})
def _score(
    features: np.ndarray,
    context: np.ndarray,
    bias: np.ndarray,
    output: np.ndarray,
    summed: np.ndarray,
    scores: np.ndarray,
) -> None:
    width = len(output) - 1
    for unit in range(len(summed)):
        summed[unit] = bias[unit]
    for slot in range(len(context)):
        token = context[slot]
        for unit in range(len(summed)):
            summed[unit] += features[token, slot, unit]
    for action in range(len(scores)):
        scores[action] = output[width, action]
    for unit in range(width):
        summed[unit] = max(summed[unit], summed[width + unit])
    for unit in range(0, width, 4):  # four at a time, to pass over the scores less often
        a, b, c, d = summed[unit], summed[unit + 1], summed[unit + 2], summed[unit + 3]
        for action in range(len(scores)):
            scores[action] += (a * output[unit, action] + b * output[unit + 1, action]) + (
                c * output[unit + 2, action] + d * output[unit + 3, action]
            )


@njit(cache=True, nogil=True)
def parse_paragraphs(
    features: np.ndarray,
    bias: np.ndarray,
    output: np.ndarray,
    moves: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Each token's head, and the action that attached it; both are -1 for a root.

    features is (tokens + 1, 8 context slots, 2 * width), and its last row stands for an empty
    slot. output is (width + 1, actions), with its bias last. moves gives each action's kind.
    The transitions are the non-monotonic ones of Honnibal and Johnson (2015).
    """
    size = len(features)
    head, attached_by = np.full(size, -1), np.full(size, -1)
    leftmost, rightmost, left_sibling = np.full(size, -1), np.full(size, -1), np.full(size, -1)
    unshifted, opens_sentence = np.zeros(size, np.bool_), np.zeros(size, np.bool_)
    # Both are stacks, over three empty places so that looking down never leaves the array.
    stack, buffer = np.full(size + 3, -1), np.full(size + 3, -1)
    context, valid = np.empty(8, np.int64), np.empty(5, np.bool_)
    summed, scores = np.empty(len(bias), np.float32), np.empty(output.shape[1], np.float32)
    for paragraph in range(len(starts)):
        top = front = 2
        for token in range(ends[paragraph] - 1, starts[paragraph] - 1, -1):
            front += 1
            buffer[front] = token
        while top > 2 or front > 2:
            s0, b0, b1 = stack[top], buffer[front], buffer[front - 1]
            context[0], context[1], context[2] = b0, b1, s0
            context[3], context[4] = stack[top - 1], stack[top - 2]
            context[5], context[6], context[7] = leftmost[b0], leftmost[s0], rightmost[s0]
            _score(features, context, bias, output, summed, scores)

            valid[SHIFT] = s0 < 0 or (b1 >= 0 and not opens_sentence[b0] and not unshifted[b0])
            valid[REDUCE] = s0 >= 0
            valid[LEFT] = valid[RIGHT] = s0 >= 0 and b0 >= 0 and not opens_sentence[b0]
            valid[BREAK] = b1 == b0 + 1 and not opens_sentence[b1]
            action, best = 0, np.float32(-np.inf)
            for candidate in range(len(moves)):
                if scores[candidate] > best and valid[moves[candidate]]:
                    action, best = candidate, scores[candidate]

            move = moves[action]
            if move == BREAK:
                opens_sentence[b1] = True
            elif move == LEFT:
                if head[s0] >= 0:
                    rightmost[head[s0]] = left_sibling[s0]
                head[s0], attached_by[s0], leftmost[b0], unshifted[b0] = b0, action, s0, False
                top -= 1
            elif move == REDUCE:
                top -= 1
                if head[s0] < 0 and top > 2:
                    front += 1
                    buffer[front], unshifted[s0] = s0, True
            else:
                if move == RIGHT:
                    head[b0], attached_by[b0] = s0, action
                    left_sibling[b0], rightmost[s0] = rightmost[s0], b0
                top += 1
                front -= 1
                stack[top] = b0
    return head[:-1], attached_by[:-1]
