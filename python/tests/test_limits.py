"""The public limits are what the formats hold."""

import dxpack as dx


def test_limits_are_the_values_of_the_extreme_codes():
    assert dx.decode(0xF7FDFFBF, "XMFLOAT3PK").tolist() == [dx.MAX_F11, 65024, dx.MAX_F10]
    assert dx.decode(0xFFFFFFFF, "XMFLOAT3SE")[0] == dx.MAX_SHARED_EXPONENT == 65408
    assert dx.decode(0x04007BFF, "XMHALF2").tolist() == [dx.MAX_HALF, dx.MIN_NORMAL_SMALL_FLOAT]
