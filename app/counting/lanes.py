"""A SIMD vector of 32-bit masks as a Numba type, so that the kernel reads like scalar code.

Compiled code applies `& | ^ ~ << >>` and unary `-` to vectors, lane by lane.
"""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls, allow-untyped-decorators

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.registry import cpu_target
from numba.core.typing.templates import infer_global, make_concrete_template
from numba.extending import lower_builtin, models, register_model

from . import packing

# Numba's target, which is the host unless NUMBA_CPU_NAME or NUMBA_CPU_FEATURES say otherwise.
# The same tuple keys Numba's cache, so each target gets compiled code of its own.
_triple, _cpu, _features = cpu_target.target_context.codegen().magic_tuple()
WIDTH, _pack = packing.for_target(_triple, _features)

_VECTOR = ir.VectorType(cgutils.int32_t, WIDTH)
_ZERO = ir.Constant(_VECTOR, None)

Lanes = Any  # For annotations: a vector exists in compiled code alone.


class _LanesType(types.Type):
    pass


@register_model(_LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


_lanes = _LanesType("lanes")
_words = types.Array(types.uint32, 1, "C")


def _operation(signature: Any, symbol: Any = None) -> Callable[[Callable[..., Any]], Any]:
    """Turn a function that emits IR into one that compiled code calls, or into an operator."""

    def define(emit: Callable[..., Any]) -> Any:
        name = symbol or emit
        template = make_concrete_template(emit.__name__, name, [signature])
        infer_global(name, types.Function(template))

        @lower_builtin(name, *signature.args)
        def lower(context: Any, builder: ir.IRBuilder, _: Any, args: Any) -> Any:
            return emit(builder, *args)

        return name

    return define


_binary = _lanes(_lanes, _lanes)
_operation(_binary, operator.and_)(ir.IRBuilder.and_)
_operation(_binary, operator.or_)(ir.IRBuilder.or_)
_operation(_binary, operator.xor)(ir.IRBuilder.xor)
_operation(_binary, operator.lshift)(ir.IRBuilder.shl)
_operation(_binary, operator.rshift)(ir.IRBuilder.lshr)
_operation(_lanes(_lanes), operator.invert)(ir.IRBuilder.not_)
_operation(_lanes(_lanes), operator.neg)(lambda builder, vector: builder.sub(_ZERO, vector))


@_operation(_binary)
def least(builder: ir.IRBuilder, a: ir.Value, b: ir.Value) -> ir.Value:
    return builder.select(builder.icmp_unsigned("<", a, b), a, b)


@_operation(_lanes(types.int64))
def spread(builder: ir.IRBuilder, number: ir.Value) -> ir.Value:
    """The number's low 32 bits in every lane."""
    word = builder.trunc(number, cgutils.int32_t)
    first = builder.insert_element(_ZERO, word, cgutils.int32_t(0))
    return builder.shuffle_vector(first, _ZERO, _ZERO)


@_operation(_lanes(_lanes, _lanes, _lanes))
def where(builder: ir.IRBuilder, test: ir.Value, then: ir.Value, otherwise: ir.Value) -> ir.Value:
    return builder.select(_nonzero(builder, test), then, otherwise)


@_operation(types.intp(_lanes))
def count_nonzero(builder: ir.IRBuilder, vector: ir.Value) -> ir.Value:
    bits = builder.bitcast(_nonzero(builder, vector), ir.IntType(WIDTH))
    return builder.ctpop(builder.zext(bits, cgutils.intp_t))


@_operation(_lanes(_words, types.intp))
def load(builder: ir.IRBuilder, words: ir.Value, at: ir.Value) -> ir.Value:
    return builder.load(_address(builder, words, at), align=4)


@_operation(types.void(_words, types.intp, _lanes, _lanes))
def store_where(
    builder: ir.IRBuilder, words: ir.Value, at: ir.Value, test: ir.Value, vector: ir.Value
) -> None:
    """Store side by side the lanes whose test is not zero. Spoils up to WIDTH words from `at`."""
    _pack(builder, _address(builder, words, at), vector, _nonzero(builder, test))


def _nonzero(builder: ir.IRBuilder, vector: ir.Value) -> ir.Value:
    return builder.icmp_unsigned("!=", vector, _ZERO)


def _address(builder: ir.IRBuilder, words: ir.Value, at: ir.Value) -> ir.Value:
    data = cpu_target.target_context.data_model_manager[_words].get(builder, words, "data")
    return builder.bitcast(builder.gep(data, [at]), _VECTOR.as_pointer())
