"""A SIMD vector of 32-bit masks as a Numba type, with all that depends on the processor.

Compiled code combines vectors with `& | ^ ~ - << >>`, lane by lane, as it would integers.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.registry import cpu_target
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

# Numba's target, which is the host unless NUMBA_CPU_NAME or NUMBA_CPU_FEATURES say otherwise.
_TRIPLE, _, _FEATURES = cpu_target.target_context.codegen().magic_tuple()
WIDTH = 16 if "+avx512f" in _FEATURES else 8 if "+avx2" in _FEATURES else 4

_WORD = ir.IntType(32)
_VECTOR = ir.VectorType(_WORD, WIDTH)
_ZERO = ir.Constant(_VECTOR, None)


class _Lanes(types.Type):
    pass


_lanes = _Lanes("lanes")


@register_model(_Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def _define(symbol: Any, arity: int, instruction: Callable[..., Any]) -> None:
    def unary(a: Any) -> Any:
        return _lanes if a == _lanes else None

    def binary(a: Any, b: Any) -> Any:
        return _lanes if a == b == _lanes else None

    type_callable(symbol)(lambda _: unary if arity == 1 else binary)
    lower_builtin(symbol, *[_Lanes] * arity)(
        lambda _, builder, __, args: instruction(builder, *args)
    )


_define(operator.and_, 2, ir.IRBuilder.and_)
_define(operator.or_, 2, ir.IRBuilder.or_)
_define(operator.xor, 2, ir.IRBuilder.xor)
_define(operator.lshift, 2, ir.IRBuilder.shl)
_define(operator.rshift, 2, ir.IRBuilder.lshr)
_define(operator.invert, 1, ir.IRBuilder.not_)
_define(operator.neg, 1, lambda builder, a: builder.sub(_ZERO, a))


def _address(context, builder, signature, args):
    words = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(words, [args[1]]), _VECTOR.as_pointer())


@intrinsic
def spread(_, word):
    def emit(context, builder, signature, args):
        value = context.cast(builder, args[0], word, types.uint32)
        return builder.shuffle_vector(builder.insert_element(_ZERO, value, _WORD(0)), _ZERO, _ZERO)

    return _lanes(word), emit


@intrinsic
def load(_, words, at):
    def emit(context, builder, signature, args):
        return builder.load(_address(context, builder, signature, args), align=4)

    return _lanes(words, types.intp), emit


@intrinsic
def store(_, words, at, vector):
    def emit(context, builder, signature, args):
        builder.store(args[2], _address(context, builder, signature, args), align=4)

    return types.void(words, types.intp, _lanes), emit


def _nonzero(builder, vector):
    return builder.bitcast(builder.icmp_unsigned("!=", vector, _ZERO), ir.IntType(WIDTH))


@intrinsic
def count_nonzero(_, vector):
    def emit(context, builder, signature, args):
        return builder.ctpop(builder.zext(_nonzero(builder, args[0]), cgutils.intp_t))

    return types.intp(_lanes), emit


@intrinsic
def pack(_, vector, keep):
    def emit(context, builder, signature, args):
        vector, keep = args
        if WIDTH == 16:
            chosen = builder.icmp_unsigned("!=", keep, _ZERO)
            kind = ir.FunctionType(_VECTOR, [_VECTOR, chosen.type, _VECTOR])
            compress = cgutils.get_or_insert_function(
                builder.module, kind, "llvm.experimental.vector.compress.v16i32"
            )
            return builder.call(compress, [vector, chosen, vector])
        orders = [
            _VECTOR(sorted(range(WIDTH), key=lambda lane: not chosen >> lane & 1))
            for chosen in range(1 << WIDTH)
        ]
        table = builder.module.globals.get("orders") or cgutils.global_constant(
            builder, "orders", ir.Constant.literal_array(orders)
        )
        index = builder.zext(_nonzero(builder, keep), cgutils.intp_t)
        order = builder.load(builder.gep(table, [_WORD(0), index]))
        packed = _ZERO
        for lane in map(_WORD, range(WIDTH)):
            source = builder.extract_element(order, lane)
            packed = builder.insert_element(packed, builder.extract_element(vector, source), lane)
        return packed

    return _lanes(_lanes, _lanes), emit
