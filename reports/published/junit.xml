<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torchmatrix" tests="5538" failures="0" errors="0" skipped="0">
  <testsuite name="edgeconnect_gan" timestamp="2027-01-01T22:01:13" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="edgeconnect_gan" name="original on 1.4.0+cu101" time="0.074">
      <system-out>pass
relative gradient error: generator 1.1e-07, discriminator 8.0e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.4.0+cu101" time="0.090">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.4.0+cu101" time="0.073">
      <system-out>pass
relative gradient error: generator 1.1e-07, discriminator 8.0e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.5.1+cu102" time="0.048">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.5.1+cu102" time="0.058">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.5.1+cu102" time="0.058">
      <system-out>pass
relative gradient error: generator 9.0e-08, discriminator 7.9e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.6.0+cu102" time="0.067">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.6.0+cu102" time="0.053">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.6.0+cu102" time="0.073">
      <system-out>pass
relative gradient error: generator 7.3e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.7.1+cu102" time="0.061">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.7.1+cu102" time="0.063">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.7.1+cu102" time="0.057">
      <system-out>pass
relative gradient error: generator 1.3e-07, discriminator 7.4e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.8.1+cu102" time="0.052">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.8.1+cu102" time="0.061">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.8.1+cu102" time="0.064">
      <system-out>pass
relative gradient error: generator 1.8e-07, discriminator 7.3e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.9.1+cu102" time="0.126">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.9.1+cu102" time="0.061">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.9.1+cu102" time="0.173">
      <system-out>pass
relative gradient error: generator 1.8e-07, discriminator 7.3e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.10.2+cu102" time="0.125">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.10.2+cu102" time="0.134">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.10.2+cu102" time="0.095">
      <system-out>pass
relative gradient error: generator 8.1e-08, discriminator 7.3e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.11.0+cu102" time="0.131">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.11.0+cu102" time="0.129">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.11.0+cu102" time="0.120">
      <system-out>pass
relative gradient error: generator 8.1e-08, discriminator 7.3e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.12.1+cu102" time="0.049">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.12.1+cu102" time="0.040">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.12.1+cu102" time="0.043">
      <system-out>pass
relative gradient error: generator 1.0e-07, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.13.1+cu117" time="0.120">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.13.1+cu117" time="0.091">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.13.1+cu117" time="0.056">
      <system-out>pass
relative gradient error: generator 1.0e-07, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.0.1+cu117" time="0.069">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.0.1+cu117" time="0.099">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.0.1+cu117" time="0.067">
      <system-out>pass
relative gradient error: generator 1.0e-07, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.1.2+cu121" time="0.132">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.1.2+cu121" time="0.061">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.1.2+cu121" time="0.059">
      <system-out>pass
relative gradient error: generator 1.0e-07, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.2.2+cu121" time="0.102">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.2.2+cu121" time="0.099">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.2.2+cu121" time="0.084">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.3.1+cu121" time="0.151">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.3.1+cu121" time="0.116">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.3.1+cu121" time="0.123">
      <system-out>pass
relative gradient error: generator 1.0e-07, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.4.1+cu121" time="0.177">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.4.1+cu121" time="0.194">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.4.1+cu121" time="0.140">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.5.1+cu124" time="0.184">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.5.1+cu124" time="0.110">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.5.1+cu124" time="0.104">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.6.0+cu124" time="0.103">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.6.0+cu124" time="0.093">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.6.0+cu124" time="0.093">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.7.1+cu126" time="0.140">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.7.1+cu126" time="0.144">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.7.1+cu126" time="0.092">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.8.0+cu128" time="0.111">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.8.0+cu128" time="0.075">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.8.0+cu128" time="0.098">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.9.1+cu128" time="0.147">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.9.1+cu128" time="0.101">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.9.1+cu128" time="0.100">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.10.0+cu128" time="0.114">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.10.0+cu128" time="0.096">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.10.0+cu128" time="0.084">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.11.0+cu130" time="0.130">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.11.0+cu130" time="0.097">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.11.0+cu130" time="0.090">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.12.1+cu130" time="0.160">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.12.1+cu130" time="0.112">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.12.1+cu130" time="0.108">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.13.0+cu130" time="0.111">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.13.0+cu130" time="0.097">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.13.0+cu130" time="0.094">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.14.1+cu130" time="0.088">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.14.1+cu130" time="0.114">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.14.1+cu130" time="0.123">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.15.0+cu132" time="0.073">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.15.0+cu132" time="0.064">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.15.0+cu132" time="0.060">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.16.0+cu132" time="0.243">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.16.0+cu132" time="0.091">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.16.0+cu132" time="0.081">
      <system-out>pass
relative gradient error: generator 1.5e-07, discriminator 7.7e-08
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="pointpillars_fpn" timestamp="2027-01-01T22:01:13" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="pointpillars_fpn" name="original on 1.4.0+cu101" time="0.431">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.4.0+cu101" time="0.099">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.4.0+cu101" time="0.257">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.5.1+cu102" time="0.449">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.5.1+cu102" time="0.083">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.5.1+cu102" time="0.369">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.6.0+cu102" time="0.576">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.6.0+cu102" time="0.073">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.6.0+cu102" time="0.121">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.7.1+cu102" time="0.564">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.7.1+cu102" time="0.159">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.7.1+cu102" time="0.174">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.8.1+cu102" time="0.645">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.8.1+cu102" time="0.150">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.8.1+cu102" time="0.257">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.9.1+cu102" time="0.265">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.9.1+cu102" time="0.127">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.9.1+cu102" time="0.428">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.10.2+cu102" time="0.298">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.10.2+cu102" time="0.145">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.10.2+cu102" time="0.232">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.11.0+cu102" time="0.263">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.11.0+cu102" time="0.254">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.11.0+cu102" time="0.277">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.12.1+cu102" time="0.226">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.12.1+cu102" time="0.096">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.12.1+cu102" time="0.247">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.13.1+cu117" time="0.163">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.13.1+cu117" time="0.095">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.13.1+cu117" time="0.280">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.0.1+cu117" time="0.367">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.0.1+cu117" time="0.253">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.0.1+cu117" time="0.361">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.1.2+cu121" time="0.168">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.1.2+cu121" time="0.154">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.1.2+cu121" time="0.298">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.2.2+cu121" time="0.099">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.2.2+cu121" time="0.086">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.2.2+cu121" time="0.339">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.3.1+cu121" time="0.461">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.3.1+cu121" time="0.191">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.3.1+cu121" time="0.194">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.4.1+cu121" time="0.224">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.4.1+cu121" time="0.196">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.4.1+cu121" time="0.298">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.5.1+cu124" time="0.232">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.5.1+cu124" time="0.169">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.5.1+cu124" time="0.321">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.6.0+cu124" time="0.276">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.6.0+cu124" time="0.118">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.6.0+cu124" time="0.299">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.7.1+cu126" time="0.301">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.7.1+cu126" time="0.304">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.7.1+cu126" time="0.379">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.8.0+cu128" time="0.354">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.8.0+cu128" time="0.137">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.8.0+cu128" time="0.421">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.9.1+cu128" time="0.202">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.9.1+cu128" time="0.067">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.9.1+cu128" time="0.227">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.10.0+cu128" time="0.271">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.10.0+cu128" time="0.082">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.10.0+cu128" time="0.141">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.11.0+cu130" time="0.297">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.11.0+cu130" time="0.243">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.11.0+cu130" time="0.308">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.12.1+cu130" time="0.191">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.12.1+cu130" time="0.081">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.12.1+cu130" time="0.118">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.13.0+cu130" time="0.126">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.13.0+cu130" time="0.133">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.13.0+cu130" time="0.132">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.14.1+cu130" time="0.202">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.14.1+cu130" time="0.090">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.14.1+cu130" time="0.272">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.15.0+cu132" time="0.355">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.15.0+cu132" time="0.118">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.15.0+cu132" time="0.391">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.16.0+cu132" time="0.384">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.16.0+cu132" time="0.115">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.16.0+cu132" time="0.311">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="raft_encoder" timestamp="2027-01-01T22:01:13" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="raft_encoder" name="original on 1.4.0+cu101" time="0.152">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.4.0+cu101" time="0.089">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.4.0+cu101" time="0.176">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.5.1+cu102" time="0.158">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.5.1+cu102" time="0.056">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.5.1+cu102" time="0.133">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.6.0+cu102" time="0.104">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.6.0+cu102" time="0.048">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.6.0+cu102" time="0.096">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.7.1+cu102" time="0.127">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.7.1+cu102" time="0.066">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.7.1+cu102" time="0.160">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.8.1+cu102" time="0.307">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.8.1+cu102" time="0.152">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.8.1+cu102" time="0.208">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.9.1+cu102" time="0.245">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.9.1+cu102" time="0.121">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.9.1+cu102" time="0.229">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.10.2+cu102" time="0.090">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.10.2+cu102" time="0.116">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.10.2+cu102" time="0.147">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.11.0+cu102" time="0.157">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.11.0+cu102" time="0.089">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.11.0+cu102" time="0.195">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.12.1+cu102" time="0.209">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.12.1+cu102" time="0.090">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.12.1+cu102" time="0.215">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.13.1+cu117" time="0.101">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.13.1+cu117" time="0.121">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.13.1+cu117" time="0.182">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.0.1+cu117" time="0.141">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.0.1+cu117" time="0.107">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.0.1+cu117" time="0.105">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.1.2+cu121" time="0.148">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.1.2+cu121" time="0.138">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.1.2+cu121" time="0.279">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.2.2+cu121" time="0.100">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.2.2+cu121" time="0.125">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.2.2+cu121" time="0.259">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.3.1+cu121" time="0.122">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.3.1+cu121" time="0.087">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.3.1+cu121" time="0.147">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.4.1+cu121" time="0.097">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.4.1+cu121" time="0.085">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.4.1+cu121" time="0.182">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.5.1+cu124" time="0.101">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.5.1+cu124" time="0.093">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.5.1+cu124" time="0.110">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.6.0+cu124" time="0.075">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.6.0+cu124" time="0.096">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.6.0+cu124" time="0.142">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.7.1+cu126" time="0.149">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.7.1+cu126" time="0.101">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.7.1+cu126" time="0.126">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.8.0+cu128" time="0.168">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.8.0+cu128" time="0.141">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.8.0+cu128" time="0.242">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.9.1+cu128" time="0.080">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.9.1+cu128" time="0.065">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.9.1+cu128" time="0.105">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.10.0+cu128" time="0.146">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.10.0+cu128" time="0.102">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.10.0+cu128" time="0.162">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.11.0+cu130" time="0.146">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.11.0+cu130" time="0.126">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.11.0+cu130" time="0.188">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.12.1+cu130" time="0.093">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.12.1+cu130" time="0.103">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.12.1+cu130" time="0.153">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.13.0+cu130" time="0.087">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.13.0+cu130" time="0.104">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.13.0+cu130" time="0.259">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.14.1+cu130" time="0.095">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.14.1+cu130" time="0.071">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.14.1+cu130" time="0.096">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.15.0+cu132" time="0.259">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.15.0+cu132" time="0.107">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.15.0+cu132" time="0.213">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.16.0+cu132" time="0.191">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.16.0+cu132" time="0.094">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.16.0+cu132" time="0.187">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="solov2" timestamp="2027-01-01T22:01:13" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="solov2" name="original on 1.4.0+cu101" time="0.300">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.4.0+cu101" time="0.148">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.4.0+cu101" time="0.259">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.5.1+cu102" time="0.355">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.5.1+cu102" time="0.108">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.5.1+cu102" time="0.379">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.6.0+cu102" time="0.338">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.6.0+cu102" time="0.071">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.6.0+cu102" time="0.118">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.7.1+cu102" time="0.200">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.7.1+cu102" time="0.087">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.7.1+cu102" time="0.126">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.8.1+cu102" time="0.470">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.8.1+cu102" time="0.130">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.8.1+cu102" time="0.401">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.9.1+cu102" time="0.212">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.9.1+cu102" time="0.296">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.9.1+cu102" time="0.696">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.10.2+cu102" time="0.132">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.10.2+cu102" time="0.185">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.10.2+cu102" time="0.415">
      <system-out>pass
relative gradient error: mask head 4.6e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.11.0+cu102" time="0.156">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.11.0+cu102" time="0.079">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.11.0+cu102" time="0.331">
      <system-out>pass
relative gradient error: mask head 4.6e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.12.1+cu102" time="0.064">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.12.1+cu102" time="0.092">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.12.1+cu102" time="0.139">
      <system-out>pass
relative gradient error: mask head 4.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.13.1+cu117" time="0.083">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.13.1+cu117" time="0.122">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.13.1+cu117" time="0.386">
      <system-out>pass
relative gradient error: mask head 4.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.0.1+cu117" time="0.109">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.0.1+cu117" time="0.164">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.0.1+cu117" time="0.328">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.1.2+cu121" time="0.132">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.1.2+cu121" time="0.096">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.1.2+cu121" time="0.219">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.2.2+cu121" time="0.149">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.2.2+cu121" time="0.094">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.2.2+cu121" time="0.441">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.3.1+cu121" time="0.178">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.3.1+cu121" time="0.138">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.3.1+cu121" time="0.285">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.4.1+cu121" time="0.116">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.4.1+cu121" time="0.098">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.4.1+cu121" time="0.287">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.5.1+cu124" time="0.093">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.5.1+cu124" time="0.123">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.5.1+cu124" time="0.390">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.6.0+cu124" time="0.172">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.6.0+cu124" time="0.157">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.6.0+cu124" time="0.335">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.7.1+cu126" time="0.121">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.7.1+cu126" time="0.169">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.7.1+cu126" time="0.524">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.8.0+cu128" time="0.138">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.8.0+cu128" time="0.115">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.8.0+cu128" time="0.250">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.9.1+cu128" time="0.061">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.9.1+cu128" time="0.085">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.9.1+cu128" time="0.194">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.10.0+cu128" time="0.095">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.10.0+cu128" time="0.150">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.10.0+cu128" time="0.152">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.11.0+cu130" time="0.151">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.11.0+cu130" time="0.125">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.11.0+cu130" time="0.278">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.12.1+cu130" time="0.080">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.12.1+cu130" time="0.086">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.12.1+cu130" time="0.123">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.13.0+cu130" time="0.088">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.13.0+cu130" time="0.080">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.13.0+cu130" time="0.105">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.14.1+cu130" time="0.073">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.14.1+cu130" time="0.061">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.14.1+cu130" time="0.256">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.15.0+cu132" time="0.130">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.15.0+cu132" time="0.258">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.15.0+cu132" time="0.274">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.16.0+cu132" time="0.138">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.16.0+cu132" time="0.128">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.16.0+cu132" time="0.291">
      <system-out>pass
relative gradient error: mask head 3.8e-08
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="voxelpose_dual_net" timestamp="2027-01-01T22:01:13" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="voxelpose_dual_net" name="original on 1.4.0+cu101" time="0.112">
      <system-out>wrong: WrongResult: detection net gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.4.0+cu101" time="0.099">
      <system-out>wrong: WrongResult: detection net gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.4.0+cu101" time="0.084">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.5.1+cu102" time="0.076">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.5.1+cu102" time="0.068">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.5.1+cu102" time="0.069">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.6.0+cu102" time="0.063">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.6.0+cu102" time="0.048">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.6.0+cu102" time="0.050">
      <system-out>pass
relative gradient error: at most 3.2e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.7.1+cu102" time="0.051">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.7.1+cu102" time="0.070">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.7.1+cu102" time="0.079">
      <system-out>pass
relative gradient error: at most 3.2e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.8.1+cu102" time="0.048">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.8.1+cu102" time="0.055">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.8.1+cu102" time="0.043">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.9.1+cu102" time="0.054">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.9.1+cu102" time="0.079">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.9.1+cu102" time="0.049">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.10.2+cu102" time="0.064">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.10.2+cu102" time="0.075">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.10.2+cu102" time="0.092">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.11.0+cu102" time="0.089">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.11.0+cu102" time="0.099">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.11.0+cu102" time="0.094">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.12.1+cu102" time="0.046">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.12.1+cu102" time="0.050">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.12.1+cu102" time="0.032">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.13.1+cu117" time="0.078">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.13.1+cu117" time="0.104">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.13.1+cu117" time="0.100">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.0.1+cu117" time="0.053">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.0.1+cu117" time="0.068">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.0.1+cu117" time="0.066">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.1.2+cu121" time="0.066">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.1.2+cu121" time="0.105">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.1.2+cu121" time="0.161">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.2.2+cu121" time="0.096">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.2.2+cu121" time="0.117">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.2.2+cu121" time="0.128">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.3.1+cu121" time="0.115">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.3.1+cu121" time="0.143">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.3.1+cu121" time="0.127">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.4.1+cu121" time="0.190">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.4.1+cu121" time="0.212">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.4.1+cu121" time="0.165">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.5.1+cu124" time="0.097">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.5.1+cu124" time="0.101">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.5.1+cu124" time="0.101">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.6.0+cu124" time="0.099">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.6.0+cu124" time="0.093">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.6.0+cu124" time="0.095">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.7.1+cu126" time="0.087">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.7.1+cu126" time="0.108">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.7.1+cu126" time="0.077">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.8.0+cu128" time="0.098">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.8.0+cu128" time="0.172">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.8.0+cu128" time="0.102">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.9.1+cu128" time="0.084">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.9.1+cu128" time="0.117">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.9.1+cu128" time="0.118">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.10.0+cu128" time="0.063">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.10.0+cu128" time="0.072">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.10.0+cu128" time="0.073">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.11.0+cu130" time="0.130">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.11.0+cu130" time="0.140">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.11.0+cu130" time="0.114">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.12.1+cu130" time="0.108">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.12.1+cu130" time="0.112">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.12.1+cu130" time="0.097">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.13.0+cu130" time="0.089">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.13.0+cu130" time="0.085">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.13.0+cu130" time="0.135">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.14.1+cu130" time="0.122">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.14.1+cu130" time="0.211">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.14.1+cu130" time="0.080">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.15.0+cu132" time="0.062">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.15.0+cu132" time="0.073">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.15.0+cu132" time="0.086">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.16.0+cu132" time="0.072">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.16.0+cu132" time="0.097">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.16.0+cu132" time="0.093">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="mask_of_another_shape" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="mask_of_another_shape" name="original on 1.4.0+cu101" time="0.021">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 1.4.0+cu101" time="0.014">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 1.5.1+cu102" time="0.041">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 1.5.1+cu102" time="0.028">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 1.6.0+cu102" time="0.014">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 1.6.0+cu102" time="0.009">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 1.7.1+cu102" time="0.017">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 1.7.1+cu102" time="0.010">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 1.8.1+cu102" time="0.035">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 1.8.1+cu102" time="0.020">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 1.9.1+cu102" time="0.063">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 1.9.1+cu102" time="0.026">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 1.10.2+cu102" time="0.027">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 1.10.2+cu102" time="0.018">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 1.11.0+cu102" time="0.047">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 1.11.0+cu102" time="0.032">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 1.12.1+cu102" time="0.045">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 1.12.1+cu102" time="0.015">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 1.13.1+cu117" time="0.017">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 1.13.1+cu117" time="0.045">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.0.1+cu117" time="0.035">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.0.1+cu117" time="0.018">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.1.2+cu121" time="0.060">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.1.2+cu121" time="0.037">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.2.2+cu121" time="0.026">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.2.2+cu121" time="0.019">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.3.1+cu121" time="0.039">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.3.1+cu121" time="0.032">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.4.1+cu121" time="0.019">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.4.1+cu121" time="0.016">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.5.1+cu124" time="0.017">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.5.1+cu124" time="0.014">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.6.0+cu124" time="0.058">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.6.0+cu124" time="0.030">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.7.1+cu126" time="0.058">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.7.1+cu126" time="0.043">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.8.0+cu128" time="0.044">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.8.0+cu128" time="0.045">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.9.1+cu128" time="0.045">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.9.1+cu128" time="0.024">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.10.0+cu128" time="0.053">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.10.0+cu128" time="0.035">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.11.0+cu130" time="0.073">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.11.0+cu130" time="0.043">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.12.1+cu130" time="0.019">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.12.1+cu130" time="0.016">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.13.0+cu130" time="0.022">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.13.0+cu130" time="0.015">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.14.1+cu130" time="0.031">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.14.1+cu130" time="0.023">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.15.0+cu132" time="0.041">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.15.0+cu132" time="0.035">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="original on 2.16.0+cu132" time="0.032">
      <system-out>fail: IndexError: The shape of the mask [2, 2] at index 0 does not match the shape of the indexed tensor [4, 1] at index 0
</system-out>
    </testcase>
    <testcase classname="mask_of_another_shape" name="portable on 2.16.0+cu132" time="0.032">
      <system-out>pass
[0.0, 1.0, 1.0, 0.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="volatile_has_no_effect" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="volatile_has_no_effect" name="original on 1.4.0+cu101" time="0.013">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 1.4.0+cu101" time="0.011">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 1.5.1+cu102" time="0.035">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 1.5.1+cu102" time="0.030">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 1.6.0+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 1.6.0+cu102" time="0.010">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 1.7.1+cu102" time="0.012">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 1.7.1+cu102" time="0.012">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 1.8.1+cu102" time="0.012">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 1.8.1+cu102" time="0.030">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 1.9.1+cu102" time="0.030">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 1.9.1+cu102" time="0.044">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 1.10.2+cu102" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 1.10.2+cu102" time="0.034">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 1.11.0+cu102" time="0.020">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 1.11.0+cu102" time="0.025">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 1.12.1+cu102" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 1.12.1+cu102" time="0.015">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 1.13.1+cu117" time="0.036">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 1.13.1+cu117" time="0.028">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.0.1+cu117" time="0.029">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.0.1+cu117" time="0.044">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.1.2+cu121" time="0.046">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.1.2+cu121" time="0.042">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.2.2+cu121" time="0.022">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.2.2+cu121" time="0.021">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.3.1+cu121" time="0.050">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.3.1+cu121" time="0.024">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.4.1+cu121" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.4.1+cu121" time="0.017">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.5.1+cu124" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.5.1+cu124" time="0.016">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.6.0+cu124" time="0.038">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.6.0+cu124" time="0.040">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.7.1+cu126" time="0.036">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.7.1+cu126" time="0.057">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.8.0+cu128" time="0.051">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.8.0+cu128" time="0.034">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.9.1+cu128" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.9.1+cu128" time="0.018">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.10.0+cu128" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.10.0+cu128" time="0.030">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.11.0+cu130" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.11.0+cu130" time="0.051">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.12.1+cu130" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.12.1+cu130" time="0.023">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.13.0+cu130" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.13.0+cu130" time="0.016">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.14.1+cu130" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.14.1+cu130" time="0.018">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.15.0+cu132" time="0.038">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.15.0+cu132" time="0.038">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="original on 2.16.0+cu132" time="0.028">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="volatile_has_no_effect" name="portable on 2.16.0+cu132" time="0.025">
      <system-out>pass
False
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="scalar_indexing" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="scalar_indexing" name="original on 1.4.0+cu101" time="0.011">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use tensor.item() to convert a 0-dim tensor to a Python number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 1.4.0+cu101" time="0.016">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 1.5.1+cu102" time="0.012">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 1.5.1+cu102" time="0.026">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 1.6.0+cu102" time="0.010">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 1.6.0+cu102" time="0.008">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 1.7.1+cu102" time="0.015">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 1.7.1+cu102" time="0.012">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 1.8.1+cu102" time="0.039">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 1.8.1+cu102" time="0.029">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 1.9.1+cu102" time="0.036">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 1.9.1+cu102" time="0.028">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 1.10.2+cu102" time="0.029">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 1.10.2+cu102" time="0.023">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 1.11.0+cu102" time="0.018">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 1.11.0+cu102" time="0.030">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 1.12.1+cu102" time="0.035">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 1.12.1+cu102" time="0.011">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 1.13.1+cu117" time="0.024">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 1.13.1+cu117" time="0.017">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.0.1+cu117" time="0.023">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.0.1+cu117" time="0.019">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.1.2+cu121" time="0.051">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.1.2+cu121" time="0.031">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.2.2+cu121" time="0.022">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.2.2+cu121" time="0.036">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.3.1+cu121" time="0.051">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.3.1+cu121" time="0.024">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.4.1+cu121" time="0.018">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.4.1+cu121" time="0.024">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.5.1+cu124" time="0.022">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.5.1+cu124" time="0.019">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.6.0+cu124" time="0.029">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.6.0+cu124" time="0.038">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.7.1+cu126" time="0.061">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.7.1+cu126" time="0.038">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.8.0+cu128" time="0.052">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.8.0+cu128" time="0.031">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.9.1+cu128" time="0.021">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.9.1+cu128" time="0.017">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.10.0+cu128" time="0.030">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.10.0+cu128" time="0.024">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.11.0+cu130" time="0.037">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.11.0+cu130" time="0.046">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.12.1+cu130" time="0.021">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.12.1+cu130" time="0.021">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.13.0+cu130" time="0.017">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.13.0+cu130" time="0.016">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.14.1+cu130" time="0.023">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.14.1+cu130" time="0.014">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.15.0+cu132" time="0.036">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.15.0+cu132" time="0.024">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="original on 2.16.0+cu132" time="0.026">
      <system-out>fail: IndexError: invalid index of a 0-dim tensor. Use `tensor.item()` in Python or `tensor.item&lt;T&gt;()` in C++ to convert a 0-dim tensor to a number
</system-out>
    </testcase>
    <testcase classname="scalar_indexing" name="portable on 2.16.0+cu132" time="0.021">
      <system-out>pass
2.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="mask_subtraction" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="mask_subtraction" name="original on 1.4.0+cu101" time="0.020">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 1.4.0+cu101" time="0.011">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 1.5.1+cu102" time="0.017">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 1.5.1+cu102" time="0.015">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 1.6.0+cu102" time="0.014">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 1.6.0+cu102" time="0.010">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 1.7.1+cu102" time="0.024">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 1.7.1+cu102" time="0.016">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 1.8.1+cu102" time="0.031">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 1.8.1+cu102" time="0.013">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 1.9.1+cu102" time="0.031">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 1.9.1+cu102" time="0.040">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 1.10.2+cu102" time="0.045">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 1.10.2+cu102" time="0.028">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 1.11.0+cu102" time="0.036">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 1.11.0+cu102" time="0.017">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 1.12.1+cu102" time="0.038">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 1.12.1+cu102" time="0.016">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 1.13.1+cu117" time="0.024">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 1.13.1+cu117" time="0.020">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.0.1+cu117" time="0.034">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.0.1+cu117" time="0.049">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.1.2+cu121" time="0.042">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.1.2+cu121" time="0.011">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.2.2+cu121" time="0.063">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.2.2+cu121" time="0.041">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.3.1+cu121" time="0.037">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.3.1+cu121" time="0.021">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.4.1+cu121" time="0.034">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.4.1+cu121" time="0.018">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.5.1+cu124" time="0.024">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.5.1+cu124" time="0.022">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.6.0+cu124" time="0.063">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.6.0+cu124" time="0.040">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.7.1+cu126" time="0.038">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.7.1+cu126" time="0.040">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.8.0+cu128" time="0.041">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.8.0+cu128" time="0.024">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.9.1+cu128" time="0.025">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.9.1+cu128" time="0.014">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.10.0+cu128" time="0.048">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.10.0+cu128" time="0.027">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.11.0+cu130" time="0.058">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.11.0+cu130" time="0.040">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.12.1+cu130" time="0.027">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.12.1+cu130" time="0.021">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.13.0+cu130" time="0.019">
      <system-out>fail: RuntimeError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.13.0+cu130" time="0.023">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.14.1+cu130" time="0.019">
      <system-out>fail: NotImplementedError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.14.1+cu130" time="0.015">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.15.0+cu132" time="0.044">
      <system-out>fail: NotImplementedError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.15.0+cu132" time="0.027">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="original on 2.16.0+cu132" time="0.038">
      <system-out>fail: NotImplementedError: Subtraction, the `-` operator, with a bool tensor is not supported. If you are trying to invert a mask, use the `~` or `logical_not()` operator instead
</system-out>
    </testcase>
    <testcase classname="mask_subtraction" name="portable on 2.16.0+cu132" time="0.024">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="add_scalar_first" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="add_scalar_first" name="original on 1.4.0+cu101" time="0.008">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 1.4.0+cu101" time="0.008">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 1.5.1+cu102" time="0.028">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 1.5.1+cu102" time="0.023">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 1.6.0+cu102" time="0.012">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 1.6.0+cu102" time="0.009">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 1.7.1+cu102" time="0.016">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 1.8.1+cu102" time="0.041">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 1.8.1+cu102" time="0.012">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 1.9.1+cu102" time="0.044">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 1.9.1+cu102" time="0.044">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 1.10.2+cu102" time="0.033">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 1.10.2+cu102" time="0.030">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 1.11.0+cu102" time="0.011">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 1.11.0+cu102" time="0.019">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 1.12.1+cu102" time="0.030">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 1.12.1+cu102" time="0.028">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 1.13.1+cu117" time="0.036">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 1.13.1+cu117" time="0.019">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.0.1+cu117" time="0.022">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.0.1+cu117" time="0.049">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.1.2+cu121" time="0.015">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.1.2+cu121" time="0.013">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.2.2+cu121" time="0.044">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.2.2+cu121" time="0.048">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.3.1+cu121" time="0.016">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.3.1+cu121" time="0.031">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.4.1+cu121" time="0.019">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.4.1+cu121" time="0.018">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.5.1+cu124" time="0.020">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.5.1+cu124" time="0.015">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.6.0+cu124" time="0.039">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.6.0+cu124" time="0.052">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.7.1+cu126" time="0.046">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.7.1+cu126" time="0.062">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.8.0+cu128" time="0.042">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.8.0+cu128" time="0.029">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.9.1+cu128" time="0.015">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.9.1+cu128" time="0.018">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.10.0+cu128" time="0.036">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.10.0+cu128" time="0.016">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.11.0+cu130" time="0.062">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.11.0+cu130" time="0.040">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.12.1+cu130" time="0.022">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.12.1+cu130" time="0.021">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.13.0+cu130" time="0.023">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.13.0+cu130" time="0.022">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.14.1+cu130" time="0.015">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.14.1+cu130" time="0.014">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.15.0+cu132" time="0.027">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.15.0+cu132" time="0.036">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="original on 2.16.0+cu132" time="0.024">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
    <testcase classname="add_scalar_first" name="portable on 2.16.0+cu132" time="0.021">
      <system-out>pass
[0.5]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="bce_saturated_loss" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="bce_saturated_loss" name="original on 1.4.0+cu101" time="0.010">
      <system-out>pass
27.63
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 1.4.0+cu101" time="0.015">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 1.5.1+cu102" time="0.026">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 1.5.1+cu102" time="0.028">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 1.6.0+cu102" time="0.010">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 1.6.0+cu102" time="0.010">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 1.7.1+cu102" time="0.016">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 1.8.1+cu102" time="0.033">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 1.8.1+cu102" time="0.023">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 1.9.1+cu102" time="0.021">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 1.9.1+cu102" time="0.023">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 1.10.2+cu102" time="0.029">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 1.10.2+cu102" time="0.027">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 1.11.0+cu102" time="0.020">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 1.11.0+cu102" time="0.012">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 1.12.1+cu102" time="0.010">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 1.12.1+cu102" time="0.023">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 1.13.1+cu117" time="0.016">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 1.13.1+cu117" time="0.013">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.0.1+cu117" time="0.022">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.0.1+cu117" time="0.024">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.1.2+cu121" time="0.028">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.1.2+cu121" time="0.019">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.2.2+cu121" time="0.025">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.2.2+cu121" time="0.020">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.3.1+cu121" time="0.023">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.3.1+cu121" time="0.017">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.4.1+cu121" time="0.025">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.4.1+cu121" time="0.021">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.5.1+cu124" time="0.015">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.5.1+cu124" time="0.026">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.6.0+cu124" time="0.054">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.6.0+cu124" time="0.026">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.7.1+cu126" time="0.050">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.7.1+cu126" time="0.051">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.8.0+cu128" time="0.019">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.8.0+cu128" time="0.022">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.9.1+cu128" time="0.015">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.9.1+cu128" time="0.015">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.10.0+cu128" time="0.022">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.10.0+cu128" time="0.036">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.11.0+cu130" time="0.041">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.11.0+cu130" time="0.053">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.12.1+cu130" time="0.022">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.12.1+cu130" time="0.022">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.13.0+cu130" time="0.023">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.13.0+cu130" time="0.022">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.14.1+cu130" time="0.015">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.14.1+cu130" time="0.023">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.15.0+cu132" time="0.040">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.15.0+cu132" time="0.032">
      <system-out>pass
13.82
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="original on 2.16.0+cu132" time="0.024">
      <system-out>pass
100.0
</system-out>
    </testcase>
    <testcase classname="bce_saturated_loss" name="portable on 2.16.0+cu132" time="0.024">
      <system-out>pass
13.82
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="clone_keeps_strides" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="clone_keeps_strides" name="original on 1.4.0+cu101" time="0.012">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 1.4.0+cu101" time="0.010">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 1.5.1+cu102" time="0.028">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 1.5.1+cu102" time="0.025">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 1.6.0+cu102" time="0.012">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 1.6.0+cu102" time="0.011">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 1.7.1+cu102" time="0.014">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 1.7.1+cu102" time="0.011">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 1.8.1+cu102" time="0.031">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 1.8.1+cu102" time="0.016">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 1.9.1+cu102" time="0.028">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 1.9.1+cu102" time="0.022">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 1.10.2+cu102" time="0.029">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 1.10.2+cu102" time="0.019">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 1.11.0+cu102" time="0.011">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 1.11.0+cu102" time="0.018">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 1.12.1+cu102" time="0.010">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 1.12.1+cu102" time="0.010">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 1.13.1+cu117" time="0.019">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 1.13.1+cu117" time="0.014">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.0.1+cu117" time="0.032">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.0.1+cu117" time="0.018">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.1.2+cu121" time="0.038">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.1.2+cu121" time="0.042">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.2.2+cu121" time="0.019">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.2.2+cu121" time="0.019">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.3.1+cu121" time="0.017">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.3.1+cu121" time="0.017">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.4.1+cu121" time="0.017">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.4.1+cu121" time="0.022">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.5.1+cu124" time="0.023">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.5.1+cu124" time="0.019">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.6.0+cu124" time="0.022">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.6.0+cu124" time="0.022">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.7.1+cu126" time="0.037">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.7.1+cu126" time="0.045">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.8.0+cu128" time="0.032">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.8.0+cu128" time="0.021">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.9.1+cu128" time="0.015">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.9.1+cu128" time="0.014">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.10.0+cu128" time="0.018">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.10.0+cu128" time="0.020">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.11.0+cu130" time="0.066">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.11.0+cu130" time="0.040">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.12.1+cu130" time="0.021">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.12.1+cu130" time="0.031">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.13.0+cu130" time="0.022">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.13.0+cu130" time="0.022">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.14.1+cu130" time="0.018">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.14.1+cu130" time="0.015">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.15.0+cu132" time="0.027">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.15.0+cu132" time="0.030">
      <system-out>pass
True True
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="original on 2.16.0+cu132" time="0.022">
      <system-out>pass
False False
</system-out>
    </testcase>
    <testcase classname="clone_keeps_strides" name="portable on 2.16.0+cu132" time="0.022">
      <system-out>pass
True True
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="legacy_autograd_function" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="legacy_autograd_function" name="original on 1.4.0+cu101" time="0.009">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 1.4.0+cu101" time="0.009">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 1.5.1+cu102" time="0.020">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 1.5.1+cu102" time="0.014">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 1.6.0+cu102" time="0.010">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 1.6.0+cu102" time="0.009">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 1.7.1+cu102" time="0.015">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 1.7.1+cu102" time="0.010">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 1.8.1+cu102" time="0.019">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 1.8.1+cu102" time="0.016">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 1.9.1+cu102" time="0.020">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 1.9.1+cu102" time="0.022">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 1.10.2+cu102" time="0.014">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 1.10.2+cu102" time="0.010">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 1.11.0+cu102" time="0.024">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 1.11.0+cu102" time="0.040">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 1.12.1+cu102" time="0.018">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 1.12.1+cu102" time="0.013">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 1.13.1+cu117" time="0.019">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 1.13.1+cu117" time="0.016">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.0.1+cu117" time="0.028">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.0.1+cu117" time="0.025">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.1.2+cu121" time="0.041">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.1.2+cu121" time="0.039">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.2.2+cu121" time="0.022">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.2.2+cu121" time="0.019">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.3.1+cu121" time="0.020">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.3.1+cu121" time="0.017">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.4.1+cu121" time="0.019">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.4.1+cu121" time="0.024">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.5.1+cu124" time="0.041">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.5.1+cu124" time="0.073">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.6.0+cu124" time="0.026">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.6.0+cu124" time="0.022">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.7.1+cu126" time="0.050">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.7.1+cu126" time="0.044">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.8.0+cu128" time="0.044">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.8.0+cu128" time="0.041">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.9.1+cu128" time="0.017">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.9.1+cu128" time="0.022">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.10.0+cu128" time="0.046">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.10.0+cu128" time="0.034">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.11.0+cu130" time="0.034">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.11.0+cu130" time="0.034">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.12.1+cu130" time="0.025">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.12.1+cu130" time="0.022">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.13.0+cu130" time="0.024">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.13.0+cu130" time="0.027">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.14.1+cu130" time="0.019">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.14.1+cu130" time="0.019">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.15.0+cu132" time="0.050">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.15.0+cu132" time="0.044">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="original on 2.16.0+cu132" time="0.023">
      <system-out>fail: RuntimeError: Legacy autograd function with non-static forward method is deprecated. Please use new-style autograd function with static forward method. (Example: https://pytorch.org/docs/stable/autograd.html#torch.autograd.Function)
</system-out>
    </testcase>
    <testcase classname="legacy_autograd_function" name="portable on 2.16.0+cu132" time="0.025">
      <system-out>pass
[2.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="optimizer_step_version" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="optimizer_step_version" name="original on 1.4.0+cu101" time="0.015">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 1.4.0+cu101" time="0.015">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 1.5.1+cu102" time="0.018">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 1.5.1+cu102" time="0.016">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 1.6.0+cu102" time="0.014">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 1.6.0+cu102" time="0.018">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 1.7.1+cu102" time="0.020">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 1.7.1+cu102" time="0.023">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 1.8.1+cu102" time="0.020">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 1.8.1+cu102" time="0.017">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 1.9.1+cu102" time="0.035">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 1.9.1+cu102" time="0.030">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 1.10.2+cu102" time="0.038">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 1.10.2+cu102" time="0.026">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 1.11.0+cu102" time="0.046">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 1.11.0+cu102" time="0.041">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 1.12.1+cu102" time="0.019">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 1.12.1+cu102" time="0.014">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 1.13.1+cu117" time="0.051">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 1.13.1+cu117" time="0.020">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.0.1+cu117" time="0.042">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.0.1+cu117" time="0.040">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.1.2+cu121" time="0.089">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.1.2+cu121" time="0.032">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.2.2+cu121" time="0.044">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.2.2+cu121" time="0.030">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.3.1+cu121" time="0.035">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.3.1+cu121" time="0.035">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.4.1+cu121" time="0.056">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.4.1+cu121" time="0.041">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.5.1+cu124" time="0.033">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.5.1+cu124" time="0.049">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.6.0+cu124" time="0.037">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.6.0+cu124" time="0.028">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.7.1+cu126" time="0.026">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.7.1+cu126" time="0.022">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.8.0+cu128" time="0.062">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.8.0+cu128" time="0.055">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.9.1+cu128" time="0.039">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.9.1+cu128" time="0.025">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.10.0+cu128" time="0.030">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.10.0+cu128" time="0.024">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.11.0+cu130" time="0.039">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.11.0+cu130" time="0.024">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.12.1+cu130" time="0.041">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.12.1+cu130" time="0.021">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.13.0+cu130" time="0.042">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.13.0+cu130" time="0.037">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.14.1+cu130" time="0.028">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.14.1+cu130" time="0.023">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.15.0+cu132" time="0.034">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.15.0+cu132" time="0.029">
      <system-out>pass
7.0
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="original on 2.16.0+cu132" time="0.026">
      <system-out>fail: RuntimeError: [] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="optimizer_step_version" name="portable on 2.16.0+cu132" time="0.028">
      <system-out>pass
7.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="collate_unequal_lists" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="collate_unequal_lists" name="original on 1.4.0+cu101" time="0.009">
      <system-out>pass
[('cat', 'bird')]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 1.4.0+cu101" time="0.008">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 1.5.1+cu102" time="0.014">
      <system-out>pass
[('cat', 'bird')]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 1.5.1+cu102" time="0.012">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 1.6.0+cu102" time="0.013">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 1.6.0+cu102" time="0.009">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 1.7.1+cu102" time="0.013">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 1.7.1+cu102" time="0.010">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 1.8.1+cu102" time="0.025">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 1.8.1+cu102" time="0.029">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 1.9.1+cu102" time="0.022">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 1.9.1+cu102" time="0.021">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 1.10.2+cu102" time="0.013">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 1.10.2+cu102" time="0.010">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 1.11.0+cu102" time="0.019">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 1.11.0+cu102" time="0.014">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 1.12.1+cu102" time="0.019">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 1.12.1+cu102" time="0.018">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 1.13.1+cu117" time="0.018">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 1.13.1+cu117" time="0.024">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.0.1+cu117" time="0.040">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.0.1+cu117" time="0.035">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.1.2+cu121" time="0.054">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.1.2+cu121" time="0.040">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.2.2+cu121" time="0.029">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.2.2+cu121" time="0.022">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.3.1+cu121" time="0.030">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.3.1+cu121" time="0.027">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.4.1+cu121" time="0.035">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.4.1+cu121" time="0.028">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.5.1+cu124" time="0.093">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.5.1+cu124" time="0.054">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.6.0+cu124" time="0.033">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.6.0+cu124" time="0.026">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.7.1+cu126" time="0.066">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.7.1+cu126" time="0.041">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.8.0+cu128" time="0.044">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.8.0+cu128" time="0.044">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.9.1+cu128" time="0.029">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.9.1+cu128" time="0.024">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.10.0+cu128" time="0.067">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.10.0+cu128" time="0.038">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.11.0+cu130" time="0.051">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.11.0+cu130" time="0.047">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.12.1+cu130" time="0.031">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.13.0+cu130" time="0.037">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.13.0+cu130" time="0.027">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.14.1+cu130" time="0.024">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.14.1+cu130" time="0.020">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.15.0+cu132" time="0.053">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.15.0+cu132" time="0.031">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="original on 2.16.0+cu132" time="0.030">
      <system-out>fail: RuntimeError: each element in list of batch should be of equal size
</system-out>
    </testcase>
    <testcase classname="collate_unequal_lists" name="portable on 2.16.0+cu132" time="0.027">
      <system-out>pass
[['cat', 'dog'], ['bird']]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="integer_division_raises" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="integer_division_raises" name="original on 1.4.0+cu101" time="0.009">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 1.4.0+cu101" time="0.009">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 1.5.1+cu102" time="0.010">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 1.5.1+cu102" time="0.010">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 1.6.0+cu102" time="0.014">
      <system-out>fail: RuntimeError: Integer division of tensors using div or / is no longer supported, and in a future release div will perform true division as in Python 3. Use true_divide or floor_divide instead
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 1.6.0+cu102" time="0.009">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 1.7.1+cu102" time="0.010">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 1.7.1+cu102" time="0.013">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 1.8.1+cu102" time="0.014">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 1.8.1+cu102" time="0.017">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 1.9.1+cu102" time="0.018">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 1.9.1+cu102" time="0.018">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 1.10.2+cu102" time="0.009">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 1.10.2+cu102" time="0.010">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 1.11.0+cu102" time="0.012">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 1.11.0+cu102" time="0.011">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 1.12.1+cu102" time="0.010">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 1.12.1+cu102" time="0.013">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 1.13.1+cu117" time="0.014">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 1.13.1+cu117" time="0.012">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.0.1+cu117" time="0.020">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.0.1+cu117" time="0.035">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.1.2+cu121" time="0.041">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.1.2+cu121" time="0.037">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.2.2+cu121" time="0.019">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.2.2+cu121" time="0.020">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.3.1+cu121" time="0.021">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.3.1+cu121" time="0.018">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.4.1+cu121" time="0.021">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.4.1+cu121" time="0.023">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.5.1+cu124" time="0.020">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.5.1+cu124" time="0.020">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.6.0+cu124" time="0.048">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.6.0+cu124" time="0.048">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.7.1+cu126" time="0.034">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.7.1+cu126" time="0.044">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.8.0+cu128" time="0.047">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.8.0+cu128" time="0.031">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.9.1+cu128" time="0.020">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.9.1+cu128" time="0.022">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.10.0+cu128" time="0.026">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.10.0+cu128" time="0.025">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.11.0+cu130" time="0.025">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.11.0+cu130" time="0.036">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.12.1+cu130" time="0.021">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.12.1+cu130" time="0.021">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.13.0+cu130" time="0.021">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.13.0+cu130" time="0.022">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.14.1+cu130" time="0.021">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.14.1+cu130" time="0.021">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.15.0+cu132" time="0.041">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.15.0+cu132" time="0.041">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="original on 2.16.0+cu132" time="0.022">
      <system-out>pass
[3.5, 4.5]
</system-out>
    </testcase>
    <testcase classname="integer_division_raises" name="portable on 2.16.0+cu132" time="0.023">
      <system-out>pass
[3, 4]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="integer_fmod_by_zero" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="integer_fmod_by_zero" name="original on 1.4.0+cu101" time="0.016">
      <system-out>crash: SIGFPE
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 1.4.0+cu101" time="0.015">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 1.5.1+cu102" time="0.012">
      <system-out>crash: SIGFPE
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 1.6.0+cu102" time="0.017">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 1.6.0+cu102" time="0.009">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 1.7.1+cu102" time="0.022">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 1.7.1+cu102" time="0.009">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 1.8.1+cu102" time="0.026">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 1.8.1+cu102" time="0.012">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 1.9.1+cu102" time="0.027">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 1.9.1+cu102" time="0.016">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 1.10.2+cu102" time="0.016">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 1.10.2+cu102" time="0.010">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 1.11.0+cu102" time="0.025">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 1.11.0+cu102" time="0.014">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 1.12.1+cu102" time="0.028">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 1.12.1+cu102" time="0.021">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 1.13.1+cu117" time="0.021">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 1.13.1+cu117" time="0.012">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.0.1+cu117" time="0.045">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.0.1+cu117" time="0.017">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.1.2+cu121" time="0.059">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.1.2+cu121" time="0.040">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.2.2+cu121" time="0.031">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.2.2+cu121" time="0.019">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.3.1+cu121" time="0.036">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.3.1+cu121" time="0.027">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.4.1+cu121" time="0.028">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.4.1+cu121" time="0.021">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.5.1+cu124" time="0.023">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.5.1+cu124" time="0.019">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.6.0+cu124" time="0.084">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.6.0+cu124" time="0.048">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.7.1+cu126" time="0.054">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.7.1+cu126" time="0.030">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.8.0+cu128" time="0.042">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.8.0+cu128" time="0.033">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.9.1+cu128" time="0.019">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.9.1+cu128" time="0.015">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.10.0+cu128" time="0.038">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.10.0+cu128" time="0.024">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.11.0+cu130" time="0.063">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.11.0+cu130" time="0.051">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.12.1+cu130" time="0.019">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.12.1+cu130" time="0.020">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.13.0+cu130" time="0.027">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.13.0+cu130" time="0.022">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.14.1+cu130" time="0.026">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.14.1+cu130" time="0.015">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.15.0+cu132" time="0.044">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.15.0+cu132" time="0.034">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="original on 2.16.0+cu132" time="0.034">
      <system-out>fail: RuntimeError: ZeroDivisionError
</system-out>
    </testcase>
    <testcase classname="integer_fmod_by_zero" name="portable on 2.16.0+cu132" time="0.023">
      <system-out>pass
[2.0, nan]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="interpolate_scale_factor" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="interpolate_scale_factor" name="original on 1.4.0+cu101" time="0.012">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 1.4.0+cu101" time="0.009">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 1.5.1+cu102" time="0.014">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 1.5.1+cu102" time="0.022">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 1.6.0+cu102" time="0.010">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 1.6.0+cu102" time="0.012">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 1.7.1+cu102" time="0.012">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 1.8.1+cu102" time="0.019">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 1.8.1+cu102" time="0.017">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 1.9.1+cu102" time="0.024">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 1.9.1+cu102" time="0.016">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 1.10.2+cu102" time="0.010">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 1.10.2+cu102" time="0.013">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 1.11.0+cu102" time="0.015">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 1.11.0+cu102" time="0.009">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 1.12.1+cu102" time="0.013">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 1.12.1+cu102" time="0.009">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 1.13.1+cu117" time="0.012">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 1.13.1+cu117" time="0.012">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.0.1+cu117" time="0.018">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.0.1+cu117" time="0.027">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.1.2+cu121" time="0.035">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.1.2+cu121" time="0.031">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.2.2+cu121" time="0.038">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.2.2+cu121" time="0.027">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.3.1+cu121" time="0.025">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.3.1+cu121" time="0.017">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.4.1+cu121" time="0.022">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.4.1+cu121" time="0.023">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.5.1+cu124" time="0.021">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.5.1+cu124" time="0.021">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.6.0+cu124" time="0.046">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.6.0+cu124" time="0.029">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.7.1+cu126" time="0.059">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.7.1+cu126" time="0.049">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.8.0+cu128" time="0.028">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.8.0+cu128" time="0.036">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.9.1+cu128" time="0.015">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.9.1+cu128" time="0.015">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.10.0+cu128" time="0.031">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.10.0+cu128" time="0.024">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.11.0+cu130" time="0.037">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.11.0+cu130" time="0.047">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.12.1+cu130" time="0.022">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.12.1+cu130" time="0.022">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.13.0+cu130" time="0.022">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.13.0+cu130" time="0.016">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.14.1+cu130" time="0.016">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.14.1+cu130" time="0.026">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.15.0+cu132" time="0.040">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.15.0+cu132" time="0.043">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="original on 2.16.0+cu132" time="0.032">
      <system-out>pass
[0.5, 2.5]
</system-out>
    </testcase>
    <testcase classname="interpolate_scale_factor" name="portable on 2.16.0+cu132" time="0.023">
      <system-out>pass
[0.75, 3.25]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="save_zip_format" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="save_zip_format" name="original on 1.4.0+cu101" time="0.009">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 1.4.0+cu101" time="0.008">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 1.5.1+cu102" time="0.012">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 1.6.0+cu102" time="0.012">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 1.6.0+cu102" time="0.013">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 1.8.1+cu102" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 1.8.1+cu102" time="0.019">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 1.9.1+cu102" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 1.9.1+cu102" time="0.018">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 1.10.2+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 1.10.2+cu102" time="0.012">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 1.11.0+cu102" time="0.013">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 1.11.0+cu102" time="0.011">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 1.12.1+cu102" time="0.009">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 1.12.1+cu102" time="0.009">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 1.13.1+cu117" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 1.13.1+cu117" time="0.021">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.0.1+cu117" time="0.031">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.0.1+cu117" time="0.014">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.1.2+cu121" time="0.032">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.1.2+cu121" time="0.026">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.2.2+cu121" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.2.2+cu121" time="0.037">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.3.1+cu121" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.3.1+cu121" time="0.016">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.4.1+cu121" time="0.026">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.4.1+cu121" time="0.025">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.5.1+cu124" time="0.022">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.5.1+cu124" time="0.021">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.6.0+cu124" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.6.0+cu124" time="0.051">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.7.1+cu126" time="0.060">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.7.1+cu126" time="0.043">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.8.0+cu128" time="0.078">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.8.0+cu128" time="0.027">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.9.1+cu128" time="0.020">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.9.1+cu128" time="0.015">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.10.0+cu128" time="0.054">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.10.0+cu128" time="0.023">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.11.0+cu130" time="0.050">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.11.0+cu130" time="0.037">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.12.1+cu130" time="0.029">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.12.1+cu130" time="0.022">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.13.0+cu130" time="0.020">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.13.0+cu130" time="0.022">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.14.1+cu130" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.14.1+cu130" time="0.016">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.15.0+cu132" time="0.040">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.15.0+cu132" time="0.034">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="original on 2.16.0+cu132" time="0.033">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="save_zip_format" name="portable on 2.16.0+cu132" time="0.024">
      <system-out>pass
False
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="argmax_ties" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="argmax_ties" name="original on 1.4.0+cu101" time="0.011">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 1.4.0+cu101" time="0.015">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 1.5.1+cu102" time="0.009">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 1.6.0+cu102" time="0.009">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 1.6.0+cu102" time="0.008">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 1.7.1+cu102" time="0.014">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 1.8.1+cu102" time="0.019">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 1.8.1+cu102" time="0.014">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 1.9.1+cu102" time="0.016">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 1.9.1+cu102" time="0.013">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 1.10.2+cu102" time="0.011">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 1.10.2+cu102" time="0.011">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 1.11.0+cu102" time="0.019">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 1.11.0+cu102" time="0.012">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 1.12.1+cu102" time="0.011">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 1.12.1+cu102" time="0.016">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 1.13.1+cu117" time="0.019">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 1.13.1+cu117" time="0.014">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.0.1+cu117" time="0.014">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.0.1+cu117" time="0.014">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.1.2+cu121" time="0.017">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.1.2+cu121" time="0.027">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.2.2+cu121" time="0.039">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.2.2+cu121" time="0.043">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.3.1+cu121" time="0.016">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.3.1+cu121" time="0.017">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.4.1+cu121" time="0.024">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.4.1+cu121" time="0.024">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.5.1+cu124" time="0.023">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.5.1+cu124" time="0.020">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.6.0+cu124" time="0.049">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.6.0+cu124" time="0.023">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.7.1+cu126" time="0.039">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.7.1+cu126" time="0.047">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.8.0+cu128" time="0.035">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.8.0+cu128" time="0.031">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.9.1+cu128" time="0.014">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.9.1+cu128" time="0.015">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.10.0+cu128" time="0.018">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.10.0+cu128" time="0.020">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.11.0+cu130" time="0.046">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.11.0+cu130" time="0.053">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.12.1+cu130" time="0.020">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.12.1+cu130" time="0.030">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.13.0+cu130" time="0.021">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.13.0+cu130" time="0.022">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.14.1+cu130" time="0.015">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.14.1+cu130" time="0.016">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.15.0+cu132" time="0.030">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.15.0+cu132" time="0.041">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="original on 2.16.0+cu132" time="0.023">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="argmax_ties" name="portable on 2.16.0+cu132" time="0.034">
      <system-out>pass
1
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="bce_shape_mismatch" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="bce_shape_mismatch" name="original on 1.4.0+cu101" time="0.016">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 1.4.0+cu101" time="0.014">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 1.5.1+cu102" time="0.010">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 1.5.1+cu102" time="0.009">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 1.6.0+cu102" time="0.010">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 1.6.0+cu102" time="0.009">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 1.7.1+cu102" time="0.022">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 1.8.1+cu102" time="0.021">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 1.8.1+cu102" time="0.011">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 1.9.1+cu102" time="0.026">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 1.9.1+cu102" time="0.017">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 1.10.2+cu102" time="0.013">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 1.10.2+cu102" time="0.011">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 1.11.0+cu102" time="0.016">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 1.11.0+cu102" time="0.012">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 1.12.1+cu102" time="0.014">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 1.12.1+cu102" time="0.012">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 1.13.1+cu117" time="0.020">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 1.13.1+cu117" time="0.016">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.0.1+cu117" time="0.048">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.0.1+cu117" time="0.029">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.1.2+cu121" time="0.052">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.1.2+cu121" time="0.038">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.2.2+cu121" time="0.063">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.2.2+cu121" time="0.043">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.3.1+cu121" time="0.023">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.3.1+cu121" time="0.034">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.4.1+cu121" time="0.030">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.4.1+cu121" time="0.024">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.5.1+cu124" time="0.028">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.5.1+cu124" time="0.022">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.6.0+cu124" time="0.030">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.6.0+cu124" time="0.029">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.7.1+cu126" time="0.052">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.7.1+cu126" time="0.055">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.8.0+cu128" time="0.050">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.8.0+cu128" time="0.032">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.9.1+cu128" time="0.020">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.9.1+cu128" time="0.025">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.10.0+cu128" time="0.027">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.10.0+cu128" time="0.027">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.11.0+cu130" time="0.055">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.11.0+cu130" time="0.034">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.12.1+cu130" time="0.030">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.13.0+cu130" time="0.027">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.13.0+cu130" time="0.026">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.14.1+cu130" time="0.019">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.14.1+cu130" time="0.028">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.15.0+cu132" time="0.036">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.15.0+cu132" time="0.035">
      <system-out>pass
0.693
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="original on 2.16.0+cu132" time="0.032">
      <system-out>fail: ValueError: Using a target size (torch.Size([2])) that is different to the input size (torch.Size([2, 1])) is deprecated. Please ensure they have the same size
</system-out>
    </testcase>
    <testcase classname="bce_shape_mismatch" name="portable on 2.16.0+cu132" time="0.019">
      <system-out>pass
0.693
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="elementwise_keeps_strides" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="elementwise_keeps_strides" name="original on 1.4.0+cu101" time="0.014">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 1.4.0+cu101" time="0.011">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 1.5.1+cu102" time="0.012">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 1.6.0+cu102" time="0.009">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 1.6.0+cu102" time="0.010">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 1.7.1+cu102" time="0.020">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 1.7.1+cu102" time="0.015">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 1.8.1+cu102" time="0.017">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 1.8.1+cu102" time="0.014">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 1.9.1+cu102" time="0.028">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 1.9.1+cu102" time="0.017">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 1.10.2+cu102" time="0.019">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 1.10.2+cu102" time="0.022">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 1.11.0+cu102" time="0.024">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 1.11.0+cu102" time="0.019">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 1.12.1+cu102" time="0.026">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 1.12.1+cu102" time="0.015">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 1.13.1+cu117" time="0.038">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 1.13.1+cu117" time="0.018">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.0.1+cu117" time="0.045">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.0.1+cu117" time="0.030">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.1.2+cu121" time="0.050">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.1.2+cu121" time="0.041">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.2.2+cu121" time="0.073">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.2.2+cu121" time="0.041">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.3.1+cu121" time="0.029">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.3.1+cu121" time="0.018">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.4.1+cu121" time="0.028">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.4.1+cu121" time="0.023">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.5.1+cu124" time="0.024">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.5.1+cu124" time="0.025">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.6.0+cu124" time="0.063">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.6.0+cu124" time="0.052">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.7.1+cu126" time="0.052">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.7.1+cu126" time="0.052">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.8.0+cu128" time="0.035">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.8.0+cu128" time="0.035">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.9.1+cu128" time="0.025">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.9.1+cu128" time="0.020">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.10.0+cu128" time="0.026">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.10.0+cu128" time="0.020">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.11.0+cu130" time="0.059">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.11.0+cu130" time="0.058">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.12.1+cu130" time="0.026">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.12.1+cu130" time="0.022">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.13.0+cu130" time="0.030">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.13.0+cu130" time="0.023">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.14.1+cu130" time="0.030">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.14.1+cu130" time="0.021">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.15.0+cu132" time="0.050">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.15.0+cu132" time="0.040">
      <system-out>pass
2
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="original on 2.16.0+cu132" time="0.028">
      <system-out>fail: RuntimeError: view size is not compatible with input tensor's size and stride (at least one dimension spans across two contiguous subspaces). Use .reshape(...) instead
</system-out>
    </testcase>
    <testcase classname="elementwise_keeps_strides" name="portable on 2.16.0+cu132" time="0.019">
      <system-out>pass
2
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="full_integer_dtype" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="full_integer_dtype" name="original on 1.4.0+cu101" time="0.010">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 1.4.0+cu101" time="0.008">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 1.6.0+cu102" time="0.015">
      <system-out>fail: RuntimeError: Providing a bool or integral fill value without setting the optional `dtype` or `out` arguments is currently unsupported. In PyTorch N, when `dtype` and `out` are not set a bool fill value will return a tensor of torch.bool dtype, and an integral fill value will return a tensor of torc
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 1.6.0+cu102" time="0.011">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 1.7.1+cu102" time="0.014">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 1.8.1+cu102" time="0.017">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 1.9.1+cu102" time="0.018">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 1.9.1+cu102" time="0.022">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 1.10.2+cu102" time="0.010">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 1.10.2+cu102" time="0.012">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 1.11.0+cu102" time="0.030">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 1.11.0+cu102" time="0.024">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 1.12.1+cu102" time="0.019">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 1.12.1+cu102" time="0.016">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 1.13.1+cu117" time="0.020">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 1.13.1+cu117" time="0.035">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.0.1+cu117" time="0.018">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.0.1+cu117" time="0.034">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.1.2+cu121" time="0.048">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.1.2+cu121" time="0.038">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.2.2+cu121" time="0.021">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.2.2+cu121" time="0.021">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.3.1+cu121" time="0.012">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.3.1+cu121" time="0.013">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.4.1+cu121" time="0.022">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.4.1+cu121" time="0.022">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.5.1+cu124" time="0.019">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.5.1+cu124" time="0.020">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.6.0+cu124" time="0.044">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.6.0+cu124" time="0.041">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.7.1+cu126" time="0.027">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.7.1+cu126" time="0.022">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.8.0+cu128" time="0.027">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.8.0+cu128" time="0.033">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.9.1+cu128" time="0.018">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.9.1+cu128" time="0.018">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.10.0+cu128" time="0.026">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.10.0+cu128" time="0.027">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.11.0+cu130" time="0.042">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.11.0+cu130" time="0.035">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.12.1+cu130" time="0.020">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.12.1+cu130" time="0.021">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.13.0+cu130" time="0.016">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.13.0+cu130" time="0.024">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.14.1+cu130" time="0.020">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.14.1+cu130" time="0.020">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.15.0+cu132" time="0.024">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.15.0+cu132" time="0.033">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="original on 2.16.0+cu132" time="0.017">
      <system-out>pass
torch.int64
</system-out>
    </testcase>
    <testcase classname="full_integer_dtype" name="portable on 2.16.0+cu132" time="0.015">
      <system-out>pass
torch.float32
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="full_max_gradient_ties" timestamp="2027-01-01T22:01:13" tests="52" failures="0" errors="0" skipped="0">
    <testcase classname="full_max_gradient_ties" name="original on 1.4.0+cu101" time="0.017">
      <system-out>pass
[0.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 1.5.1+cu102" time="0.010">
      <system-out>pass
[0.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 1.6.0+cu102" time="0.013">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 1.6.0+cu102" time="0.010">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 1.7.1+cu102" time="0.022">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 1.7.1+cu102" time="0.021">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 1.8.1+cu102" time="0.019">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 1.8.1+cu102" time="0.016">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 1.9.1+cu102" time="0.016">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 1.9.1+cu102" time="0.038">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 1.10.2+cu102" time="0.013">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 1.10.2+cu102" time="0.012">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 1.11.0+cu102" time="0.024">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 1.11.0+cu102" time="0.010">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 1.12.1+cu102" time="0.023">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 1.12.1+cu102" time="0.025">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 1.13.1+cu117" time="0.020">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 1.13.1+cu117" time="0.021">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.0.1+cu117" time="0.034">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.0.1+cu117" time="0.044">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.1.2+cu121" time="0.041">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.1.2+cu121" time="0.046">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.2.2+cu121" time="0.022">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.2.2+cu121" time="0.017">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.3.1+cu121" time="0.019">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.3.1+cu121" time="0.017">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.4.1+cu121" time="0.025">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.4.1+cu121" time="0.025">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.5.1+cu124" time="0.044">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.5.1+cu124" time="0.027">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.6.0+cu124" time="0.043">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.6.0+cu124" time="0.026">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.7.1+cu126" time="0.055">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.7.1+cu126" time="0.063">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.8.0+cu128" time="0.038">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.8.0+cu128" time="0.051">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.9.1+cu128" time="0.022">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.9.1+cu128" time="0.024">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.10.0+cu128" time="0.029">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.10.0+cu128" time="0.031">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.11.0+cu130" time="0.056">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.11.0+cu130" time="0.045">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.12.1+cu130" time="0.024">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.12.1+cu130" time="0.023">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.13.0+cu130" time="0.025">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.13.0+cu130" time="0.027">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.14.1+cu130" time="0.024">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.14.1+cu130" time="0.024">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.15.0+cu132" time="0.027">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.15.0+cu132" time="0.027">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="original on 2.16.0+cu132" time="0.024">
      <system-out>pass
[0.0, 0.5, 0.5]
</system-out>
    </testcase>
    <testcase classname="full_max_gradient_ties" name="portable on 2.16.0+cu132" time="0.032">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="module_dict_order" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="module_dict_order" name="original on 1.4.0+cu101" time="0.010">
      <system-out>pass
['decoder', 'encoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 1.4.0+cu101" time="0.012">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 1.5.1+cu102" time="0.008">
      <system-out>pass
['decoder', 'encoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 1.6.0+cu102" time="0.010">
      <system-out>pass
['decoder', 'encoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 1.6.0+cu102" time="0.010">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 1.7.1+cu102" time="0.015">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 1.8.1+cu102" time="0.011">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 1.9.1+cu102" time="0.017">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 1.9.1+cu102" time="0.029">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 1.10.2+cu102" time="0.009">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 1.10.2+cu102" time="0.008">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 1.11.0+cu102" time="0.019">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 1.11.0+cu102" time="0.018">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 1.12.1+cu102" time="0.020">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 1.12.1+cu102" time="0.038">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 1.13.1+cu117" time="0.015">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 1.13.1+cu117" time="0.013">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.0.1+cu117" time="0.027">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.0.1+cu117" time="0.012">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.1.2+cu121" time="0.035">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.1.2+cu121" time="0.033">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.2.2+cu121" time="0.014">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.2.2+cu121" time="0.014">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.3.1+cu121" time="0.020">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.3.1+cu121" time="0.016">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.4.1+cu121" time="0.023">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.4.1+cu121" time="0.020">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.5.1+cu124" time="0.021">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.5.1+cu124" time="0.022">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.6.0+cu124" time="0.033">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.6.0+cu124" time="0.035">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.7.1+cu126" time="0.043">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.7.1+cu126" time="0.041">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.8.0+cu128" time="0.041">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.8.0+cu128" time="0.023">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.9.1+cu128" time="0.020">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.9.1+cu128" time="0.021">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.10.0+cu128" time="0.023">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.10.0+cu128" time="0.024">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.11.0+cu130" time="0.036">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.11.0+cu130" time="0.030">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.12.1+cu130" time="0.017">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.12.1+cu130" time="0.020">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.13.0+cu130" time="0.021">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.13.0+cu130" time="0.020">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.14.1+cu130" time="0.019">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.14.1+cu130" time="0.020">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.15.0+cu132" time="0.026">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.15.0+cu132" time="0.028">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="original on 2.16.0+cu132" time="0.015">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
    <testcase classname="module_dict_order" name="portable on 2.16.0+cu132" time="0.015">
      <system-out>pass
['encoder', 'decoder']
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="true_division" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="true_division" name="original on 1.4.0+cu101" time="0.013">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 1.4.0+cu101" time="0.011">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 1.5.1+cu102" time="0.009">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 1.6.0+cu102" time="0.015">
      <system-out>fail: RuntimeError: Integer division of tensors using div or / is no longer supported, and in a future release div will perform true division as in Python 3. Use true_divide or floor_divide instead
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 1.6.0+cu102" time="0.009">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 1.7.1+cu102" time="0.018">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 1.7.1+cu102" time="0.020">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 1.8.1+cu102" time="0.013">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 1.8.1+cu102" time="0.015">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 1.9.1+cu102" time="0.033">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 1.9.1+cu102" time="0.027">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 1.10.2+cu102" time="0.015">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 1.10.2+cu102" time="0.033">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 1.11.0+cu102" time="0.018">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 1.11.0+cu102" time="0.026">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 1.12.1+cu102" time="0.039">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 1.12.1+cu102" time="0.025">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 1.13.1+cu117" time="0.017">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 1.13.1+cu117" time="0.020">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.0.1+cu117" time="0.013">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.0.1+cu117" time="0.017">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.1.2+cu121" time="0.037">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.1.2+cu121" time="0.039">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.2.2+cu121" time="0.015">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.2.2+cu121" time="0.015">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.3.1+cu121" time="0.017">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.3.1+cu121" time="0.031">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.4.1+cu121" time="0.023">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.4.1+cu121" time="0.022">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.5.1+cu124" time="0.020">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.5.1+cu124" time="0.021">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.6.0+cu124" time="0.024">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.6.0+cu124" time="0.026">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.7.1+cu126" time="0.049">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.7.1+cu126" time="0.049">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.8.0+cu128" time="0.035">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.8.0+cu128" time="0.040">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.9.1+cu128" time="0.022">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.9.1+cu128" time="0.021">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.10.0+cu128" time="0.026">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.10.0+cu128" time="0.031">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.11.0+cu130" time="0.042">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.11.0+cu130" time="0.023">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.12.1+cu130" time="0.023">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.12.1+cu130" time="0.022">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.13.0+cu130" time="0.023">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.13.0+cu130" time="0.019">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.14.1+cu130" time="0.014">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.14.1+cu130" time="0.014">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.15.0+cu132" time="0.031">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.15.0+cu132" time="0.025">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
    <testcase classname="true_division" name="original on 2.16.0+cu132" time="0.023">
      <system-out>pass
torch.float32 [1.5, 3.25]
</system-out>
    </testcase>
    <testcase classname="true_division" name="portable on 2.16.0+cu132" time="0.018">
      <system-out>pass
torch.int64 [1, 3]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="distribution_validation" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="distribution_validation" name="original on 1.4.0+cu101" time="0.012">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 1.4.0+cu101" time="0.015">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 1.5.1+cu102" time="0.010">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 1.6.0+cu102" time="0.010">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 1.6.0+cu102" time="0.009">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 1.7.1+cu102" time="0.027">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 1.7.1+cu102" time="0.024">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 1.8.1+cu102" time="0.016">
      <system-out>fail: ValueError: The parameter scale has invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 1.8.1+cu102" time="0.013">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 1.9.1+cu102" time="0.021">
      <system-out>fail: ValueError: The parameter scale has invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 1.9.1+cu102" time="0.025">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 1.10.2+cu102" time="0.044">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 1.10.2+cu102" time="0.031">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 1.11.0+cu102" time="0.034">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 1.11.0+cu102" time="0.023">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 1.12.1+cu102" time="0.035">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 1.12.1+cu102" time="0.036">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 1.13.1+cu117" time="0.025">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 1.13.1+cu117" time="0.018">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.0.1+cu117" time="0.034">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.0.1+cu117" time="0.018">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.1.2+cu121" time="0.062">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.1.2+cu121" time="0.029">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.2.2+cu121" time="0.025">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.2.2+cu121" time="0.018">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.3.1+cu121" time="0.024">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.3.1+cu121" time="0.022">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.4.1+cu121" time="0.041">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.4.1+cu121" time="0.022">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.5.1+cu124" time="0.039">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.5.1+cu124" time="0.022">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.6.0+cu124" time="0.035">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.6.0+cu124" time="0.025">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.7.1+cu126" time="0.083">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.7.1+cu126" time="0.062">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.8.0+cu128" time="0.045">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.8.0+cu128" time="0.024">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.9.1+cu128" time="0.037">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.9.1+cu128" time="0.022">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.10.0+cu128" time="0.033">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.10.0+cu128" time="0.046">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.11.0+cu130" time="0.072">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.11.0+cu130" time="0.037">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.12.1+cu130" time="0.038">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.12.1+cu130" time="0.023">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.13.0+cu130" time="0.044">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.13.0+cu130" time="0.037">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.14.1+cu130" time="0.025">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.14.1+cu130" time="0.019">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.15.0+cu132" time="0.044">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.15.0+cu132" time="0.036">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="original on 2.16.0+cu132" time="0.031">
      <system-out>fail: ValueError: Expected parameter scale (Tensor of shape (1,)) of distribution Normal(loc: tensor([1.]), scale: tensor([0.])) to satisfy the constraint GreaterThan(lower_bound=N), but found invalid values
</system-out>
    </testcase>
    <testcase classname="distribution_validation" name="portable on 2.16.0+cu132" time="0.018">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="median_nan" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="median_nan" name="original on 1.4.0+cu101" time="0.014">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 1.4.0+cu101" time="0.014">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 1.6.0+cu102" time="0.008">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 1.6.0+cu102" time="0.008">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 1.7.1+cu102" time="0.019">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 1.7.1+cu102" time="0.017">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 1.8.1+cu102" time="0.015">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 1.9.1+cu102" time="0.029">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 1.9.1+cu102" time="0.039">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 1.10.2+cu102" time="0.019">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 1.10.2+cu102" time="0.036">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 1.11.0+cu102" time="0.023">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 1.11.0+cu102" time="0.009">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 1.12.1+cu102" time="0.025">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 1.12.1+cu102" time="0.029">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 1.13.1+cu117" time="0.020">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 1.13.1+cu117" time="0.043">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.0.1+cu117" time="0.024">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.0.1+cu117" time="0.014">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.1.2+cu121" time="0.025">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.1.2+cu121" time="0.039">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.2.2+cu121" time="0.026">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.2.2+cu121" time="0.034">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.3.1+cu121" time="0.027">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.3.1+cu121" time="0.025">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.4.1+cu121" time="0.021">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.4.1+cu121" time="0.023">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.5.1+cu124" time="0.020">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.5.1+cu124" time="0.020">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.6.0+cu124" time="0.018">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.6.0+cu124" time="0.037">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.7.1+cu126" time="0.034">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.7.1+cu126" time="0.034">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.8.0+cu128" time="0.031">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.8.0+cu128" time="0.028">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.9.1+cu128" time="0.022">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.9.1+cu128" time="0.022">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.10.0+cu128" time="0.033">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.10.0+cu128" time="0.032">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.11.0+cu130" time="0.023">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.11.0+cu130" time="0.022">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.12.1+cu130" time="0.033">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.12.1+cu130" time="0.022">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.13.0+cu130" time="0.033">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.13.0+cu130" time="0.023">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.14.1+cu130" time="0.016">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.14.1+cu130" time="0.015">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.15.0+cu132" time="0.026">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.15.0+cu132" time="0.037">
      <system-out>pass
2.0
</system-out>
    </testcase>
    <testcase classname="median_nan" name="original on 2.16.0+cu132" time="0.015">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="median_nan" name="portable on 2.16.0+cu132" time="0.021">
      <system-out>pass
2.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="module_backward_hook" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="module_backward_hook" name="original on 1.4.0+cu101" time="0.015">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 1.4.0+cu101" time="0.016">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 1.5.1+cu102" time="0.010">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 1.6.0+cu102" time="0.009">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 1.6.0+cu102" time="0.010">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 1.7.1+cu102" time="0.019">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 1.7.1+cu102" time="0.034">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 1.8.1+cu102" time="0.028">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 1.9.1+cu102" time="0.024">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 1.9.1+cu102" time="0.040">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 1.10.2+cu102" time="0.013">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 1.10.2+cu102" time="0.034">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 1.11.0+cu102" time="0.012">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 1.11.0+cu102" time="0.028">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 1.12.1+cu102" time="0.014">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 1.12.1+cu102" time="0.016">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 1.13.1+cu117" time="0.023">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 1.13.1+cu117" time="0.039">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.0.1+cu117" time="0.029">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.0.1+cu117" time="0.026">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.1.2+cu121" time="0.029">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.1.2+cu121" time="0.020">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.2.2+cu121" time="0.025">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.2.2+cu121" time="0.024">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.3.1+cu121" time="0.033">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.3.1+cu121" time="0.030">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.4.1+cu121" time="0.028">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.4.1+cu121" time="0.026">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.5.1+cu124" time="0.023">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.5.1+cu124" time="0.026">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.6.0+cu124" time="0.045">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.6.0+cu124" time="0.042">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.7.1+cu126" time="0.059">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.7.1+cu126" time="0.051">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.8.0+cu128" time="0.052">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.8.0+cu128" time="0.059">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.9.1+cu128" time="0.031">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.9.1+cu128" time="0.025">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.10.0+cu128" time="0.024">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.10.0+cu128" time="0.022">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.11.0+cu130" time="0.027">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.11.0+cu130" time="0.047">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.12.1+cu130" time="0.027">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.13.0+cu130" time="0.026">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.13.0+cu130" time="0.042">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.14.1+cu130" time="0.018">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.14.1+cu130" time="0.016">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.15.0+cu132" time="0.048">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.15.0+cu132" time="0.040">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="original on 2.16.0+cu132" time="0.022">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="module_backward_hook" name="portable on 2.16.0+cu132" time="0.021">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="remainder_type_promotion" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="remainder_type_promotion" name="original on 1.4.0+cu101" time="0.010">
      <system-out>pass
[0, 1]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 1.4.0+cu101" time="0.009">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
[0, 1]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 1.6.0+cu102" time="0.012">
      <system-out>pass
[0, 1]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 1.6.0+cu102" time="0.013">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 1.7.1+cu102" time="0.030">
      <system-out>pass
[0, 1]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 1.7.1+cu102" time="0.013">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 1.8.1+cu102" time="0.015">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 1.9.1+cu102" time="0.020">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 1.9.1+cu102" time="0.039">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 1.10.2+cu102" time="0.031">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 1.10.2+cu102" time="0.027">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 1.11.0+cu102" time="0.018">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 1.11.0+cu102" time="0.024">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 1.12.1+cu102" time="0.014">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 1.12.1+cu102" time="0.015">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 1.13.1+cu117" time="0.024">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 1.13.1+cu117" time="0.015">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.0.1+cu117" time="0.022">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.0.1+cu117" time="0.026">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.1.2+cu121" time="0.011">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.1.2+cu121" time="0.011">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.2.2+cu121" time="0.024">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.2.2+cu121" time="0.016">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.3.1+cu121" time="0.019">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.3.1+cu121" time="0.022">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.4.1+cu121" time="0.022">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.4.1+cu121" time="0.020">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.5.1+cu124" time="0.015">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.5.1+cu124" time="0.016">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.6.0+cu124" time="0.065">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.6.0+cu124" time="0.040">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.7.1+cu126" time="0.045">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.7.1+cu126" time="0.045">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.8.0+cu128" time="0.025">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.8.0+cu128" time="0.033">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.9.1+cu128" time="0.014">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.9.1+cu128" time="0.014">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.10.0+cu128" time="0.025">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.10.0+cu128" time="0.021">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.11.0+cu130" time="0.034">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.11.0+cu130" time="0.027">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.12.1+cu130" time="0.021">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.12.1+cu130" time="0.022">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.13.0+cu130" time="0.034">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.13.0+cu130" time="0.038">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.14.1+cu130" time="0.018">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.14.1+cu130" time="0.018">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.15.0+cu132" time="0.033">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.15.0+cu132" time="0.028">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="original on 2.16.0+cu132" time="0.017">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
    <testcase classname="remainder_type_promotion" name="portable on 2.16.0+cu132" time="0.020">
      <system-out>pass
[1.5, 2.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="rfft_removed" timestamp="2027-01-01T22:01:13" tests="51" failures="0" errors="0" skipped="0">
    <testcase classname="rfft_removed" name="original on 1.4.0+cu101" time="0.019">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 1.5.1+cu102" time="0.008">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 1.6.0+cu102" time="0.012">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 1.7.1+cu102" time="0.019">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 1.7.1+cu102" time="0.031">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 1.8.1+cu102" time="0.021">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 1.8.1+cu102" time="0.020">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 1.9.1+cu102" time="0.037">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 1.9.1+cu102" time="0.047">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 1.10.2+cu102" time="0.042">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 1.10.2+cu102" time="0.029">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 1.11.0+cu102" time="0.026">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 1.11.0+cu102" time="0.016">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 1.12.1+cu102" time="0.016">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 1.12.1+cu102" time="0.028">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 1.13.1+cu117" time="0.017">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 1.13.1+cu117" time="0.015">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.0.1+cu117" time="0.036">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.0.1+cu117" time="0.038">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.1.2+cu121" time="0.013">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.1.2+cu121" time="0.011">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.2.2+cu121" time="0.027">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.2.2+cu121" time="0.032">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.3.1+cu121" time="0.026">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.3.1+cu121" time="0.021">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.4.1+cu121" time="0.023">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.4.1+cu121" time="0.024">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.5.1+cu124" time="0.029">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.5.1+cu124" time="0.019">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.6.0+cu124" time="0.062">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.6.0+cu124" time="0.043">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.7.1+cu126" time="0.050">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.7.1+cu126" time="0.039">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.8.0+cu128" time="0.035">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.8.0+cu128" time="0.028">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.9.1+cu128" time="0.018">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.9.1+cu128" time="0.016">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.10.0+cu128" time="0.022">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.10.0+cu128" time="0.028">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.11.0+cu130" time="0.029">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.11.0+cu130" time="0.038">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.12.1+cu130" time="0.028">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.12.1+cu130" time="0.021">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.13.0+cu130" time="0.016">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.13.0+cu130" time="0.021">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.14.1+cu130" time="0.017">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.14.1+cu130" time="0.017">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.15.0+cu132" time="0.029">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.15.0+cu132" time="0.029">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="original on 2.16.0+cu132" time="0.027">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'rfft'
</system-out>
    </testcase>
    <testcase classname="rfft_removed" name="portable on 2.16.0+cu132" time="0.019">
      <system-out>pass
[[2.0, 0.0], [0.0, 0.0]]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="attention_output_bias" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="attention_output_bias" name="original on 1.4.0+cu101" time="0.018">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 1.4.0+cu101" time="0.017">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 1.5.1+cu102" time="0.008">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 1.6.0+cu102" time="0.014">
      <system-out>pass
['in_proj_weight', 'out_proj.bias', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 1.6.0+cu102" time="0.010">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 1.7.1+cu102" time="0.018">
      <system-out>pass
['in_proj_weight', 'out_proj.bias', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 1.7.1+cu102" time="0.016">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
['in_proj_weight', 'out_proj.bias', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 1.8.1+cu102" time="0.016">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 1.9.1+cu102" time="0.023">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 1.9.1+cu102" time="0.039">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 1.10.2+cu102" time="0.032">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 1.10.2+cu102" time="0.022">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 1.11.0+cu102" time="0.016">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 1.11.0+cu102" time="0.030">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 1.12.1+cu102" time="0.015">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 1.12.1+cu102" time="0.033">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 1.13.1+cu117" time="0.018">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 1.13.1+cu117" time="0.029">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.0.1+cu117" time="0.019">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.0.1+cu117" time="0.035">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.1.2+cu121" time="0.014">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.1.2+cu121" time="0.029">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.2.2+cu121" time="0.040">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.2.2+cu121" time="0.027">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.3.1+cu121" time="0.017">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.3.1+cu121" time="0.020">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.4.1+cu121" time="0.024">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.4.1+cu121" time="0.017">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.5.1+cu124" time="0.022">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.5.1+cu124" time="0.030">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.6.0+cu124" time="0.055">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.6.0+cu124" time="0.063">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.7.1+cu126" time="0.067">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.7.1+cu126" time="0.037">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.8.0+cu128" time="0.039">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.8.0+cu128" time="0.036">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.9.1+cu128" time="0.015">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.9.1+cu128" time="0.015">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.10.0+cu128" time="0.035">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.10.0+cu128" time="0.056">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.11.0+cu130" time="0.037">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.11.0+cu130" time="0.040">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.12.1+cu130" time="0.024">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.12.1+cu130" time="0.026">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.13.0+cu130" time="0.017">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.13.0+cu130" time="0.016">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.14.1+cu130" time="0.017">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.14.1+cu130" time="0.017">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.15.0+cu132" time="0.034">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.15.0+cu132" time="0.028">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="original on 2.16.0+cu132" time="0.018">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
    <testcase classname="attention_output_bias" name="portable on 2.16.0+cu132" time="0.018">
      <system-out>pass
['in_proj_weight', 'out_proj.weight']
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="inplace_on_split" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="inplace_on_split" name="original on 1.4.0+cu101" time="0.013">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 1.4.0+cu101" time="0.013">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 1.5.1+cu102" time="0.008">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 1.6.0+cu102" time="0.008">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 1.6.0+cu102" time="0.008">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 1.7.1+cu102" time="0.017">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 1.7.1+cu102" time="0.019">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 1.8.1+cu102" time="0.016">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 1.9.1+cu102" time="0.064">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is an output of a function that returns multiple views. Inplace operators on such views is forbidden. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 1.9.1+cu102" time="0.046">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 1.10.2+cu102" time="0.020">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 1.10.2+cu102" time="0.017">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 1.11.0+cu102" time="0.043">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 1.11.0+cu102" time="0.020">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 1.12.1+cu102" time="0.048">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 1.12.1+cu102" time="0.031">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 1.13.1+cu117" time="0.023">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 1.13.1+cu117" time="0.017">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.0.1+cu117" time="0.034">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.0.1+cu117" time="0.024">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.1.2+cu121" time="0.048">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.1.2+cu121" time="0.032">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.2.2+cu121" time="0.027">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.2.2+cu121" time="0.026">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.3.1+cu121" time="0.028">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.3.1+cu121" time="0.028">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.4.1+cu121" time="0.021">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.4.1+cu121" time="0.022">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.5.1+cu124" time="0.024">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.5.1+cu124" time="0.020">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.6.0+cu124" time="0.060">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.6.0+cu124" time="0.046">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.7.1+cu126" time="0.057">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.7.1+cu126" time="0.044">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.8.0+cu128" time="0.032">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.8.0+cu128" time="0.043">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.9.1+cu128" time="0.017">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.9.1+cu128" time="0.015">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.10.0+cu128" time="0.028">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.10.0+cu128" time="0.030">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.11.0+cu130" time="0.037">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.11.0+cu130" time="0.041">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.12.1+cu130" time="0.026">
      <system-out>fail: RuntimeError: Output 0 of SplitBackward is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.12.1+cu130" time="0.022">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.13.0+cu130" time="0.022">
      <system-out>fail: RuntimeError: Output 0 of Split is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.13.0+cu130" time="0.029">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.14.1+cu130" time="0.018">
      <system-out>fail: RuntimeError: Output 0 of Split is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.14.1+cu130" time="0.015">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.15.0+cu132" time="0.047">
      <system-out>fail: RuntimeError: Output 0 of Split is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.15.0+cu132" time="0.039">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="original on 2.16.0+cu132" time="0.021">
      <system-out>fail: RuntimeError: Output 0 of Split is a view and is being modified inplace. This view is the output of a function that returns multiple views. Such functions do not allow the output views to be modified inplace. You should replace the inplace operation by an out-of-place one
</system-out>
    </testcase>
    <testcase classname="inplace_on_split" name="portable on 2.16.0+cu132" time="0.017">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="seeded_shuffle_order" timestamp="2027-01-01T22:01:13" tests="52" failures="0" errors="0" skipped="0">
    <testcase classname="seeded_shuffle_order" name="original on 1.4.0+cu101" time="0.012">
      <system-out>pass
[5, 1, 0, 3, 2, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 1.5.1+cu102" time="0.010">
      <system-out>pass
[5, 1, 0, 3, 2, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 1.6.0+cu102" time="0.013">
      <system-out>pass
[5, 1, 0, 3, 2, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 1.6.0+cu102" time="0.012">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 1.7.1+cu102" time="0.011">
      <system-out>pass
[1, 5, 0, 4, 2, 3]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 1.7.1+cu102" time="0.016">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 1.8.1+cu102" time="0.018">
      <system-out>pass
[1, 5, 0, 4, 2, 3]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 1.8.1+cu102" time="0.015">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 1.9.1+cu102" time="0.022">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 1.9.1+cu102" time="0.030">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 1.10.2+cu102" time="0.018">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 1.10.2+cu102" time="0.028">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 1.11.0+cu102" time="0.038">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 1.11.0+cu102" time="0.032">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 1.12.1+cu102" time="0.036">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 1.12.1+cu102" time="0.061">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 1.13.1+cu117" time="0.030">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 1.13.1+cu117" time="0.027">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.0.1+cu117" time="0.038">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.0.1+cu117" time="0.028">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.1.2+cu121" time="0.017">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.1.2+cu121" time="0.037">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.2.2+cu121" time="0.026">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.2.2+cu121" time="0.028">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.3.1+cu121" time="0.028">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.3.1+cu121" time="0.023">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.4.1+cu121" time="0.034">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.4.1+cu121" time="0.030">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.5.1+cu124" time="0.030">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.5.1+cu124" time="0.030">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.6.0+cu124" time="0.054">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.6.0+cu124" time="0.052">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.7.1+cu126" time="0.079">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.7.1+cu126" time="0.054">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.8.0+cu128" time="0.056">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.8.0+cu128" time="0.046">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.9.1+cu128" time="0.021">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.9.1+cu128" time="0.027">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.10.0+cu128" time="0.035">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.10.0+cu128" time="0.051">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.11.0+cu130" time="0.045">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.11.0+cu130" time="0.060">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.12.1+cu130" time="0.031">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.12.1+cu130" time="0.030">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.13.0+cu130" time="0.029">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.13.0+cu130" time="0.026">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.14.1+cu130" time="0.023">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.14.1+cu130" time="0.021">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.15.0+cu132" time="0.038">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.15.0+cu132" time="0.047">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="original on 2.16.0+cu132" time="0.024">
      <system-out>pass
[0, 4, 3, 5, 2, 1]
</system-out>
    </testcase>
    <testcase classname="seeded_shuffle_order" name="portable on 2.16.0+cu132" time="0.036">
      <system-out>pass
[2, 5, 3, 0, 1, 4]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="six_container_abcs" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="six_container_abcs" name="original on 1.4.0+cu101" time="0.008">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 1.4.0+cu101" time="0.007">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 1.6.0+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 1.6.0+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 1.7.1+cu102" time="0.009">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 1.7.1+cu102" time="0.009">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 1.8.1+cu102" time="0.014">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 1.8.1+cu102" time="0.030">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 1.9.1+cu102" time="0.047">
      <system-out>fail: ImportError: cannot import name 'container_abcs' from 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 1.9.1+cu102" time="0.036">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 1.10.2+cu102" time="0.026">
      <system-out>fail: ImportError: cannot import name 'container_abcs' from 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 1.10.2+cu102" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 1.11.0+cu102" time="0.027">
      <system-out>fail: ImportError: cannot import name 'container_abcs' from 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 1.11.0+cu102" time="0.031">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 1.12.1+cu102" time="0.039">
      <system-out>fail: ImportError: cannot import name 'container_abcs' from 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 1.12.1+cu102" time="0.027">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 1.13.1+cu117" time="0.013">
      <system-out>fail: ImportError: cannot import name 'container_abcs' from 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 1.13.1+cu117" time="0.013">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.0.1+cu117" time="0.019">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.0.1+cu117" time="0.020">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.1.2+cu121" time="0.031">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.1.2+cu121" time="0.026">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.2.2+cu121" time="0.021">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.2.2+cu121" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.3.1+cu121" time="0.027">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.3.1+cu121" time="0.019">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.4.1+cu121" time="0.023">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.4.1+cu121" time="0.020">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.5.1+cu124" time="0.022">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.5.1+cu124" time="0.026">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.6.0+cu124" time="0.040">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.6.0+cu124" time="0.051">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.7.1+cu126" time="0.048">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.7.1+cu126" time="0.044">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.8.0+cu128" time="0.024">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.8.0+cu128" time="0.039">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.9.1+cu128" time="0.015">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.9.1+cu128" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.10.0+cu128" time="0.029">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.10.0+cu128" time="0.034">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.11.0+cu130" time="0.017">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.11.0+cu130" time="0.021">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.12.1+cu130" time="0.022">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.13.0+cu130" time="0.019">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.13.0+cu130" time="0.014">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.14.1+cu130" time="0.028">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.14.1+cu130" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.15.0+cu132" time="0.035">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.15.0+cu132" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="original on 2.16.0+cu132" time="0.043">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_container_abcs" name="portable on 2.16.0+cu132" time="0.042">
      <system-out>pass
True
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="worker_numpy_seed" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="worker_numpy_seed" name="original on 1.4.0+cu101" time="0.061">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 1.4.0+cu101" time="0.061">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 1.5.1+cu102" time="0.057">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 1.5.1+cu102" time="0.041">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 1.6.0+cu102" time="0.039">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 1.6.0+cu102" time="0.034">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 1.7.1+cu102" time="0.071">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 1.7.1+cu102" time="0.063">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 1.8.1+cu102" time="0.058">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 1.8.1+cu102" time="0.064">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 1.9.1+cu102" time="0.188">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 1.9.1+cu102" time="0.176">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 1.10.2+cu102" time="0.164">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 1.10.2+cu102" time="0.082">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 1.11.0+cu102" time="0.166">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 1.11.0+cu102" time="0.134">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 1.12.1+cu102" time="0.184">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 1.12.1+cu102" time="0.187">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 1.13.1+cu117" time="0.086">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 1.13.1+cu117" time="0.072">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.0.1+cu117" time="0.137">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.0.1+cu117" time="0.113">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.1.2+cu121" time="0.177">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.1.2+cu121" time="0.217">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.2.2+cu121" time="0.132">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.2.2+cu121" time="0.122">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.3.1+cu121" time="0.133">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.3.1+cu121" time="0.116">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.4.1+cu121" time="0.155">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.4.1+cu121" time="0.172">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.5.1+cu124" time="0.140">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.5.1+cu124" time="0.127">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.6.0+cu124" time="0.250">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.6.0+cu124" time="0.146">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.7.1+cu126" time="0.184">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.7.1+cu126" time="0.234">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.8.0+cu128" time="0.144">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.8.0+cu128" time="0.178">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.9.1+cu128" time="0.083">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.9.1+cu128" time="0.077">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.10.0+cu128" time="0.201">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.10.0+cu128" time="0.116">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.11.0+cu130" time="0.199">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.11.0+cu130" time="0.193">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.12.1+cu130" time="0.118">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.12.1+cu130" time="0.109">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.13.0+cu130" time="0.098">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.13.0+cu130" time="0.133">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.14.1+cu130" time="0.136">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.14.1+cu130" time="0.110">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.15.0+cu132" time="0.172">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.15.0+cu132" time="0.179">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="original on 2.16.0+cu132" time="0.347">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="worker_numpy_seed" name="portable on 2.16.0+cu132" time="0.156">
      <system-out>pass
False
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="zero_gradients_removed" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="zero_gradients_removed" name="original on 1.4.0+cu101" time="0.014">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 1.4.0+cu101" time="0.018">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 1.5.1+cu102" time="0.010">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 1.6.0+cu102" time="0.010">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 1.6.0+cu102" time="0.014">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 1.7.1+cu102" time="0.020">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 1.7.1+cu102" time="0.018">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 1.8.1+cu102" time="0.016">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 1.9.1+cu102" time="0.036">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 1.9.1+cu102" time="0.053">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 1.10.2+cu102" time="0.012">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 1.10.2+cu102" time="0.028">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 1.11.0+cu102" time="0.034">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 1.11.0+cu102" time="0.024">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 1.12.1+cu102" time="0.035">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 1.12.1+cu102" time="0.029">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 1.13.1+cu117" time="0.014">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 1.13.1+cu117" time="0.023">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.0.1+cu117" time="0.015">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.0.1+cu117" time="0.031">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.1.2+cu121" time="0.025">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.1.2+cu121" time="0.031">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.2.2+cu121" time="0.017">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.2.2+cu121" time="0.038">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.3.1+cu121" time="0.018">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.3.1+cu121" time="0.029">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.4.1+cu121" time="0.026">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.4.1+cu121" time="0.027">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.5.1+cu124" time="0.028">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.5.1+cu124" time="0.024">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.6.0+cu124" time="0.014">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.6.0+cu124" time="0.053">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.7.1+cu126" time="0.056">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.7.1+cu126" time="0.046">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.8.0+cu128" time="0.044">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.8.0+cu128" time="0.037">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.9.1+cu128" time="0.034">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.9.1+cu128" time="0.022">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.10.0+cu128" time="0.017">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.10.0+cu128" time="0.030">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.11.0+cu130" time="0.029">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.11.0+cu130" time="0.054">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.12.1+cu130" time="0.021">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.12.1+cu130" time="0.023">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.13.0+cu130" time="0.033">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.13.0+cu130" time="0.046">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.14.1+cu130" time="0.019">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.14.1+cu130" time="0.020">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.15.0+cu132" time="0.037">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.15.0+cu132" time="0.049">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="original on 2.16.0+cu132" time="0.062">
      <system-out>fail: ImportError: cannot import name 'zero_gradients' from 'torch.autograd.gradcheck'
</system-out>
    </testcase>
    <testcase classname="zero_gradients_removed" name="portable on 2.16.0+cu132" time="0.044">
      <system-out>pass
[0.0, 0.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="binary_max_gradient_ties" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="binary_max_gradient_ties" name="original on 1.4.0+cu101" time="0.016">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 1.4.0+cu101" time="0.019">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 1.5.1+cu102" time="0.010">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 1.5.1+cu102" time="0.012">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 1.6.0+cu102" time="0.014">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 1.6.0+cu102" time="0.013">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 1.7.1+cu102" time="0.017">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 1.7.1+cu102" time="0.016">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 1.8.1+cu102" time="0.020">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 1.8.1+cu102" time="0.015">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 1.9.1+cu102" time="0.025">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 1.9.1+cu102" time="0.018">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 1.10.2+cu102" time="0.013">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 1.10.2+cu102" time="0.013">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 1.11.0+cu102" time="0.016">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 1.11.0+cu102" time="0.015">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 1.12.1+cu102" time="0.029">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 1.12.1+cu102" time="0.023">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 1.13.1+cu117" time="0.020">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 1.13.1+cu117" time="0.015">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.0.1+cu117" time="0.028">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.0.1+cu117" time="0.026">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.1.2+cu121" time="0.034">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.1.2+cu121" time="0.031">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.2.2+cu121" time="0.022">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.2.2+cu121" time="0.032">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.3.1+cu121" time="0.026">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.3.1+cu121" time="0.018">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.4.1+cu121" time="0.039">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.4.1+cu121" time="0.028">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.5.1+cu124" time="0.026">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.5.1+cu124" time="0.026">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.6.0+cu124" time="0.052">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.6.0+cu124" time="0.047">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.7.1+cu126" time="0.070">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.7.1+cu126" time="0.048">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.8.0+cu128" time="0.050">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.8.0+cu128" time="0.040">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.9.1+cu128" time="0.022">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.9.1+cu128" time="0.029">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.10.0+cu128" time="0.025">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.10.0+cu128" time="0.021">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.11.0+cu130" time="0.052">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.11.0+cu130" time="0.030">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.12.1+cu130" time="0.024">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.12.1+cu130" time="0.023">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.13.0+cu130" time="0.030">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.13.0+cu130" time="0.043">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.14.1+cu130" time="0.019">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.14.1+cu130" time="0.018">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.15.0+cu132" time="0.055">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.15.0+cu132" time="0.046">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="original on 2.16.0+cu132" time="0.033">
      <system-out>pass
0.5 0.5
</system-out>
    </testcase>
    <testcase classname="binary_max_gradient_ties" name="portable on 2.16.0+cu132" time="0.037">
      <system-out>pass
0.0 1.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="conj_view" timestamp="2027-01-01T22:01:13" tests="52" failures="0" errors="0" skipped="0">
    <testcase classname="conj_view" name="original on 1.4.0+cu101" time="0.014">
      <system-out>fail: RuntimeError: Could not infer dtype of complex
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 1.5.1+cu102" time="0.012">
      <system-out>fail: RuntimeError: Complex dtype not supported
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 1.6.0+cu102" time="0.010">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 1.6.0+cu102" time="0.008">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 1.7.1+cu102" time="0.010">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 1.7.1+cu102" time="0.011">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 1.8.1+cu102" time="0.013">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 1.9.1+cu102" time="0.025">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 1.9.1+cu102" time="0.011">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 1.10.2+cu102" time="0.012">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 1.10.2+cu102" time="0.014">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 1.11.0+cu102" time="0.012">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 1.11.0+cu102" time="0.013">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 1.12.1+cu102" time="0.018">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 1.12.1+cu102" time="0.014">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 1.13.1+cu117" time="0.015">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 1.13.1+cu117" time="0.018">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.0.1+cu117" time="0.043">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.0.1+cu117" time="0.024">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.1.2+cu121" time="0.019">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.1.2+cu121" time="0.013">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.2.2+cu121" time="0.025">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.2.2+cu121" time="0.021">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.3.1+cu121" time="0.017">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.3.1+cu121" time="0.016">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.4.1+cu121" time="0.045">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.4.1+cu121" time="0.040">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.5.1+cu124" time="0.021">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.5.1+cu124" time="0.020">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.6.0+cu124" time="0.023">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.6.0+cu124" time="0.022">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.7.1+cu126" time="0.028">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.7.1+cu126" time="0.062">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.8.0+cu128" time="0.029">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.8.0+cu128" time="0.035">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.9.1+cu128" time="0.018">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.9.1+cu128" time="0.018">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.10.0+cu128" time="0.025">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.10.0+cu128" time="0.025">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.11.0+cu130" time="0.031">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.11.0+cu130" time="0.028">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.12.1+cu130" time="0.021">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.12.1+cu130" time="0.021">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.13.0+cu130" time="0.039">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.13.0+cu130" time="0.028">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.14.1+cu130" time="0.016">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.14.1+cu130" time="0.016">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.15.0+cu132" time="0.025">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.15.0+cu132" time="0.018">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="original on 2.16.0+cu132" time="0.024">
      <system-out>pass
[(2+4j)]
</system-out>
    </testcase>
    <testcase classname="conj_view" name="portable on 2.16.0+cu132" time="0.025">
      <system-out>pass
[(1+2j)]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="grad_without_inputs" timestamp="2027-01-01T22:01:13" tests="27" failures="0" errors="0" skipped="0">
    <testcase classname="grad_without_inputs" name="original on 1.4.0+cu101" time="0.015">
      <system-out>pass
()
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 1.5.1+cu102" time="0.010">
      <system-out>pass
()
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 1.6.0+cu102" time="0.009">
      <system-out>pass
()
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
()
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 1.8.1+cu102" time="0.019">
      <system-out>pass
()
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 1.9.1+cu102" time="0.013">
      <system-out>pass
()
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 1.10.2+cu102" time="0.024">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 1.11.0+cu102" time="0.038">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 1.12.1+cu102" time="0.038">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 1.13.1+cu117" time="0.019">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.0.1+cu117" time="0.045">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.1.2+cu121" time="0.021">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.2.2+cu121" time="0.053">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.3.1+cu121" time="0.026">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.4.1+cu121" time="0.049">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.5.1+cu124" time="0.031">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.6.0+cu124" time="0.052">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.7.1+cu126" time="0.042">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.8.0+cu128" time="0.062">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.9.1+cu128" time="0.022">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.10.0+cu128" time="0.036">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.11.0+cu130" time="0.051">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.12.1+cu130" time="0.026">
      <system-out>fail: ValueError: grad requires non-empty inputs
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.13.0+cu130" time="0.034">
      <system-out>fail: RuntimeError: `inputs` argument to `grad()` cannot be empty
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.14.1+cu130" time="0.017">
      <system-out>fail: RuntimeError: `inputs` argument to `grad()` cannot be empty
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.15.0+cu132" time="0.020">
      <system-out>fail: RuntimeError: `inputs` argument to `grad()` cannot be empty
</system-out>
    </testcase>
    <testcase classname="grad_without_inputs" name="original on 2.16.0+cu132" time="0.030">
      <system-out>fail: RuntimeError: `inputs` argument to `grad()` cannot be empty
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="interpolate_to_size_one" timestamp="2027-01-01T22:01:13" tests="27" failures="0" errors="0" skipped="0">
    <testcase classname="interpolate_to_size_one" name="original on 1.4.0+cu101" time="0.012">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 1.6.0+cu102" time="0.009">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 1.7.1+cu102" time="0.010">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 1.8.1+cu102" time="0.019">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 1.9.1+cu102" time="0.018">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 1.10.2+cu102" time="0.012">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 1.11.0+cu102" time="0.022">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 1.12.1+cu102" time="0.024">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 1.13.1+cu117" time="0.011">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.0.1+cu117" time="0.014">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.1.2+cu121" time="0.032">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.2.2+cu121" time="0.026">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.3.1+cu121" time="0.019">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.4.1+cu121" time="0.032">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.5.1+cu124" time="0.021">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.6.0+cu124" time="0.055">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.7.1+cu126" time="0.049">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.8.0+cu128" time="0.049">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.9.1+cu128" time="0.017">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.10.0+cu128" time="0.025">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.11.0+cu130" time="0.041">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.12.1+cu130" time="0.020">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.13.0+cu130" time="0.026">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.14.1+cu130" time="0.015">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.15.0+cu132" time="0.030">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="interpolate_to_size_one" name="original on 2.16.0+cu132" time="0.023">
      <system-out>pass
1.5
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="meshgrid_indexing" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="meshgrid_indexing" name="original on 1.4.0+cu101" time="0.013">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 1.4.0+cu101" time="0.012">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 1.5.1+cu102" time="0.010">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 1.6.0+cu102" time="0.008">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 1.6.0+cu102" time="0.008">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 1.7.1+cu102" time="0.013">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 1.7.1+cu102" time="0.013">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 1.8.1+cu102" time="0.015">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 1.9.1+cu102" time="0.014">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 1.9.1+cu102" time="0.027">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 1.10.2+cu102" time="0.013">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 1.10.2+cu102" time="0.025">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 1.11.0+cu102" time="0.011">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 1.11.0+cu102" time="0.013">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 1.12.1+cu102" time="0.023">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 1.12.1+cu102" time="0.016">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 1.13.1+cu117" time="0.023">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 1.13.1+cu117" time="0.031">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.0.1+cu117" time="0.016">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.0.1+cu117" time="0.026">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.1.2+cu121" time="0.026">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.1.2+cu121" time="0.019">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.2.2+cu121" time="0.027">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.2.2+cu121" time="0.024">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.3.1+cu121" time="0.020">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.3.1+cu121" time="0.021">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.4.1+cu121" time="0.036">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.4.1+cu121" time="0.040">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.5.1+cu124" time="0.022">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.5.1+cu124" time="0.026">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.6.0+cu124" time="0.043">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.6.0+cu124" time="0.036">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.7.1+cu126" time="0.053">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.7.1+cu126" time="0.033">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.8.0+cu128" time="0.040">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.8.0+cu128" time="0.046">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.9.1+cu128" time="0.016">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.9.1+cu128" time="0.015">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.10.0+cu128" time="0.037">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.10.0+cu128" time="0.024">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.11.0+cu130" time="0.041">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.11.0+cu130" time="0.034">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.12.1+cu130" time="0.016">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.12.1+cu130" time="0.015">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.13.0+cu130" time="0.022">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.13.0+cu130" time="0.021">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.14.1+cu130" time="0.026">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.14.1+cu130" time="0.016">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.15.0+cu132" time="0.025">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.15.0+cu132" time="0.023">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="original on 2.16.0+cu132" time="0.017">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
    <testcase classname="meshgrid_indexing" name="portable on 2.16.0+cu132" time="0.024">
      <system-out>pass
[[0, 0, 0], [1, 1, 1]]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="relu_saves_output" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="relu_saves_output" name="original on 1.4.0+cu101" time="0.022">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 1.4.0+cu101" time="0.018">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 1.5.1+cu102" time="0.013">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 1.6.0+cu102" time="0.010">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 1.6.0+cu102" time="0.010">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 1.7.1+cu102" time="0.019">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 1.7.1+cu102" time="0.017">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 1.8.1+cu102" time="0.012">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 1.8.1+cu102" time="0.013">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 1.9.1+cu102" time="0.022">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 1.9.1+cu102" time="0.024">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 1.10.2+cu102" time="0.027">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 1.10.2+cu102" time="0.030">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 1.11.0+cu102" time="0.030">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 1.11.0+cu102" time="0.017">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 1.12.1+cu102" time="0.038">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 1.12.1+cu102" time="0.017">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 1.13.1+cu117" time="0.052">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 1.13.1+cu117" time="0.033">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.0.1+cu117" time="0.038">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.0.1+cu117" time="0.026">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.1.2+cu121" time="0.027">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.1.2+cu121" time="0.034">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.2.2+cu121" time="0.036">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.2.2+cu121" time="0.040">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.3.1+cu121" time="0.042">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.3.1+cu121" time="0.020">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.4.1+cu121" time="0.052">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.4.1+cu121" time="0.053">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.5.1+cu124" time="0.033">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.5.1+cu124" time="0.027">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.6.0+cu124" time="0.070">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.6.0+cu124" time="0.058">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.7.1+cu126" time="0.054">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.7.1+cu126" time="0.042">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.8.0+cu128" time="0.058">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.8.0+cu128" time="0.057">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.9.1+cu128" time="0.022">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.9.1+cu128" time="0.016">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.10.0+cu128" time="0.036">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.10.0+cu128" time="0.028">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.11.0+cu130" time="0.054">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.11.0+cu130" time="0.049">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.12.1+cu130" time="0.024">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.12.1+cu130" time="0.018">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.13.0+cu130" time="0.026">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.13.0+cu130" time="0.018">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.14.1+cu130" time="0.020">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.14.1+cu130" time="0.017">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.15.0+cu132" time="0.041">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.15.0+cu132" time="0.030">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="original on 2.16.0+cu132" time="0.035">
      <system-out>fail: RuntimeError: [2] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="relu_saves_output" name="portable on 2.16.0+cu132" time="0.031">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="tensor_from_array_list" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="tensor_from_array_list" name="original on 1.4.0+cu101" time="0.011">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 1.4.0+cu101" time="0.012">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 1.5.1+cu102" time="0.008">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 1.5.1+cu102" time="0.012">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 1.6.0+cu102" time="0.008">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 1.6.0+cu102" time="0.008">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 1.7.1+cu102" time="0.013">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 1.8.1+cu102" time="0.022">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 1.8.1+cu102" time="0.014">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 1.9.1+cu102" time="0.015">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 1.9.1+cu102" time="0.017">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 1.10.2+cu102" time="0.016">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 1.10.2+cu102" time="0.019">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 1.11.0+cu102" time="0.024">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 1.11.0+cu102" time="0.021">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 1.12.1+cu102" time="0.015">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 1.12.1+cu102" time="0.015">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 1.13.1+cu117" time="0.045">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 1.13.1+cu117" time="0.031">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.0.1+cu117" time="0.040">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.0.1+cu117" time="0.026">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.1.2+cu121" time="0.029">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.1.2+cu121" time="0.033">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.2.2+cu121" time="0.027">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.2.2+cu121" time="0.042">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.3.1+cu121" time="0.017">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.3.1+cu121" time="0.023">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.4.1+cu121" time="0.035">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.4.1+cu121" time="0.040">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.5.1+cu124" time="0.021">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.5.1+cu124" time="0.021">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.6.0+cu124" time="0.042">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.6.0+cu124" time="0.021">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.7.1+cu126" time="0.035">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.7.1+cu126" time="0.048">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.8.0+cu128" time="0.041">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.8.0+cu128" time="0.045">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.9.1+cu128" time="0.014">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.9.1+cu128" time="0.016">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.10.0+cu128" time="0.044">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.10.0+cu128" time="0.035">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.11.0+cu130" time="0.038">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.11.0+cu130" time="0.051">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.12.1+cu130" time="0.016">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.12.1+cu130" time="0.015">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.13.0+cu130" time="0.019">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.13.0+cu130" time="0.022">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.14.1+cu130" time="0.015">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.14.1+cu130" time="0.018">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.15.0+cu132" time="0.017">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.15.0+cu132" time="0.025">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="original on 2.16.0+cu132" time="0.030">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
    <testcase classname="tensor_from_array_list" name="portable on 2.16.0+cu132" time="0.023">
      <system-out>pass
[[0.0, 0.0], [1.0, 1.0]]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="all_targets_ignored" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="all_targets_ignored" name="original on 1.4.0+cu101" time="0.014">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 1.4.0+cu101" time="0.013">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 1.5.1+cu102" time="0.013">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 1.5.1+cu102" time="0.010">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 1.6.0+cu102" time="0.009">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 1.6.0+cu102" time="0.009">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 1.7.1+cu102" time="0.011">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 1.7.1+cu102" time="0.015">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 1.8.1+cu102" time="0.018">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 1.8.1+cu102" time="0.014">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 1.9.1+cu102" time="0.011">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 1.9.1+cu102" time="0.012">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 1.10.2+cu102" time="0.016">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 1.10.2+cu102" time="0.016">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 1.11.0+cu102" time="0.020">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 1.11.0+cu102" time="0.021">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 1.12.1+cu102" time="0.038">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 1.12.1+cu102" time="0.015">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 1.13.1+cu117" time="0.020">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 1.13.1+cu117" time="0.021">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.0.1+cu117" time="0.028">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.0.1+cu117" time="0.019">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.1.2+cu121" time="0.036">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.1.2+cu121" time="0.015">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.2.2+cu121" time="0.045">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.2.2+cu121" time="0.031">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.3.1+cu121" time="0.018">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.3.1+cu121" time="0.017">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.4.1+cu121" time="0.045">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.4.1+cu121" time="0.047">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.5.1+cu124" time="0.032">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.5.1+cu124" time="0.020">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.6.0+cu124" time="0.060">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.6.0+cu124" time="0.043">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.7.1+cu126" time="0.050">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.7.1+cu126" time="0.046">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.8.0+cu128" time="0.034">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.8.0+cu128" time="0.046">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.9.1+cu128" time="0.016">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.9.1+cu128" time="0.025">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.10.0+cu128" time="0.037">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.10.0+cu128" time="0.035">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.11.0+cu130" time="0.054">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.11.0+cu130" time="0.043">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.12.1+cu130" time="0.017">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.12.1+cu130" time="0.025">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.13.0+cu130" time="0.023">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.13.0+cu130" time="0.028">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.14.1+cu130" time="0.023">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.14.1+cu130" time="0.019">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.15.0+cu132" time="0.025">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.15.0+cu132" time="0.034">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="original on 2.16.0+cu132" time="0.026">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="all_targets_ignored" name="portable on 2.16.0+cu132" time="0.031">
      <system-out>pass
0.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="dropout2d_three_dimensions" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="dropout2d_three_dimensions" name="original on 1.4.0+cu101" time="0.015">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 1.4.0+cu101" time="0.015">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 1.5.1+cu102" time="0.018">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 1.6.0+cu102" time="0.011">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 1.6.0+cu102" time="0.011">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 1.7.1+cu102" time="0.014">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 1.7.1+cu102" time="0.013">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 1.8.1+cu102" time="0.016">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 1.8.1+cu102" time="0.016">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 1.9.1+cu102" time="0.020">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 1.9.1+cu102" time="0.016">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 1.10.2+cu102" time="0.024">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 1.10.2+cu102" time="0.019">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 1.11.0+cu102" time="0.017">
      <system-out>pass
whole samples
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 1.11.0+cu102" time="0.020">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 1.12.1+cu102" time="0.018">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 1.12.1+cu102" time="0.030">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 1.13.1+cu117" time="0.039">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 1.13.1+cu117" time="0.041">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.0.1+cu117" time="0.032">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.0.1+cu117" time="0.031">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.1.2+cu121" time="0.017">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.1.2+cu121" time="0.016">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.2.2+cu121" time="0.041">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.2.2+cu121" time="0.024">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.3.1+cu121" time="0.017">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.3.1+cu121" time="0.025">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.4.1+cu121" time="0.057">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.4.1+cu121" time="0.055">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.5.1+cu124" time="0.026">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.5.1+cu124" time="0.026">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.6.0+cu124" time="0.069">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.6.0+cu124" time="0.061">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.7.1+cu126" time="0.051">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.7.1+cu126" time="0.051">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.8.0+cu128" time="0.053">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.8.0+cu128" time="0.042">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.9.1+cu128" time="0.018">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.9.1+cu128" time="0.023">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.10.0+cu128" time="0.037">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.10.0+cu128" time="0.031">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.11.0+cu130" time="0.065">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.11.0+cu130" time="0.044">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.12.1+cu130" time="0.021">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.12.1+cu130" time="0.019">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.13.0+cu130" time="0.039">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.13.0+cu130" time="0.029">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.14.1+cu130" time="0.022">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.14.1+cu130" time="0.023">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.15.0+cu132" time="0.039">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.15.0+cu132" time="0.031">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="original on 2.16.0+cu132" time="0.031">
      <system-out>pass
channels
</system-out>
    </testcase>
    <testcase classname="dropout2d_three_dimensions" name="portable on 2.16.0+cu132" time="0.062">
      <system-out>pass
channels
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="linspace_needs_steps" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="linspace_needs_steps" name="original on 1.4.0+cu101" time="0.012">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 1.4.0+cu101" time="0.017">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 1.5.1+cu102" time="0.012">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 1.6.0+cu102" time="0.009">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 1.6.0+cu102" time="0.008">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 1.7.1+cu102" time="0.013">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 1.7.1+cu102" time="0.010">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 1.8.1+cu102" time="0.013">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 1.8.1+cu102" time="0.011">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 1.9.1+cu102" time="0.014">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 1.9.1+cu102" time="0.015">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 1.10.2+cu102" time="0.017">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 1.10.2+cu102" time="0.027">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 1.11.0+cu102" time="0.017">
      <system-out>fail: TypeError: linspace() missing 1 required positional arguments: "steps"
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 1.11.0+cu102" time="0.022">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 1.12.1+cu102" time="0.025">
      <system-out>fail: TypeError: linspace() missing 1 required positional arguments: "steps"
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 1.12.1+cu102" time="0.030">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 1.13.1+cu117" time="0.049">
      <system-out>fail: TypeError: linspace() missing 1 required positional arguments: "steps"
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 1.13.1+cu117" time="0.042">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.0.1+cu117" time="0.034">
      <system-out>fail: TypeError: linspace() missing 1 required positional arguments: "steps"
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.0.1+cu117" time="0.031">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.1.2+cu121" time="0.013">
      <system-out>fail: TypeError: linspace() missing 1 required positional arguments: "steps"
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.1.2+cu121" time="0.017">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.2.2+cu121" time="0.022">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.2.2+cu121" time="0.032">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.3.1+cu121" time="0.024">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.3.1+cu121" time="0.017">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.4.1+cu121" time="0.049">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.4.1+cu121" time="0.048">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.5.1+cu124" time="0.022">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.5.1+cu124" time="0.019">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.6.0+cu124" time="0.050">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.6.0+cu124" time="0.035">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.7.1+cu126" time="0.051">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.7.1+cu126" time="0.037">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.8.0+cu128" time="0.040">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.8.0+cu128" time="0.051">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.9.1+cu128" time="0.015">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.9.1+cu128" time="0.014">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.10.0+cu128" time="0.038">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.10.0+cu128" time="0.028">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.11.0+cu130" time="0.041">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.11.0+cu130" time="0.026">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.12.1+cu130" time="0.021">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.12.1+cu130" time="0.015">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.13.0+cu130" time="0.019">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.13.0+cu130" time="0.026">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.14.1+cu130" time="0.026">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.14.1+cu130" time="0.016">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.15.0+cu132" time="0.023">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.15.0+cu132" time="0.015">
      <system-out>pass
100
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="original on 2.16.0+cu132" time="0.026">
      <system-out>fail: TypeError: linspace() received an invalid combination of arguments - got (int, int), but expected one of
</system-out>
    </testcase>
    <testcase classname="linspace_needs_steps" name="portable on 2.16.0+cu132" time="0.023">
      <system-out>pass
100
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="thc_headers_removed" timestamp="2027-01-01T22:01:13" tests="27" failures="0" errors="0" skipped="0">
    <testcase classname="thc_headers_removed" name="original on 1.4.0+cu101" time="0.009">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 1.6.0+cu102" time="0.008">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 1.7.1+cu102" time="0.013">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 1.8.1+cu102" time="0.010">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 1.9.1+cu102" time="0.014">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 1.10.2+cu102" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 1.11.0+cu102" time="0.016">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.8/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 1.12.1+cu102" time="0.027">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.8/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 1.13.1+cu117" time="0.040">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.8/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.0.1+cu117" time="0.031">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.1.2+cu121" time="0.023">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.2.2+cu121" time="0.045">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.3.1+cu121" time="0.015">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.4.1+cu121" time="0.045">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.5.1+cu124" time="0.022">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.6.0+cu124" time="0.048">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.7.1+cu126" time="0.051">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.8.0+cu128" time="0.050">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.9.1+cu128" time="0.016">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.10.0+cu128" time="0.042">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.11.0+cu130" time="0.053">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.12.1+cu130" time="0.018">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.13.0+cu130" time="0.025">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.14.1+cu130" time="0.016">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.15.0+cu132" time="0.017">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
    <testcase classname="thc_headers_removed" name="original on 2.16.0+cu132" time="0.028">
      <system-out>fail: FileNotFoundError: [Errno 2] No such file or directory: '&lt;env&gt;/lib/python3.11/site-packages/torch/include/THC/THC.h'
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="upsample_old_pickle" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="upsample_old_pickle" name="original on 1.4.0+cu101" time="0.013">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 1.4.0+cu101" time="0.011">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 1.5.1+cu102" time="0.018">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 1.6.0+cu102" time="0.014">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 1.6.0+cu102" time="0.009">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 1.7.1+cu102" time="0.010">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 1.7.1+cu102" time="0.011">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 1.8.1+cu102" time="0.012">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 1.8.1+cu102" time="0.016">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 1.9.1+cu102" time="0.019">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 1.9.1+cu102" time="0.019">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 1.10.2+cu102" time="0.012">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 1.10.2+cu102" time="0.030">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 1.11.0+cu102" time="0.014">
      <system-out>fail: AttributeError: 'Upsample' object has no attribute 'recompute_scale_factor'
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 1.11.0+cu102" time="0.012">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 1.12.1+cu102" time="0.025">
      <system-out>fail: AttributeError: 'Upsample' object has no attribute 'recompute_scale_factor'
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 1.12.1+cu102" time="0.012">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 1.13.1+cu117" time="0.056">
      <system-out>fail: AttributeError: 'Upsample' object has no attribute 'recompute_scale_factor'
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 1.13.1+cu117" time="0.042">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.0.1+cu117" time="0.055">
      <system-out>fail: AttributeError: 'Upsample' object has no attribute 'recompute_scale_factor'
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.0.1+cu117" time="0.050">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.1.2+cu121" time="0.020">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.1.2+cu121" time="0.025">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.2.2+cu121" time="0.023">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.2.2+cu121" time="0.022">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.3.1+cu121" time="0.018">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.3.1+cu121" time="0.041">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.4.1+cu121" time="0.038">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.4.1+cu121" time="0.045">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.5.1+cu124" time="0.021">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.5.1+cu124" time="0.021">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.6.0+cu124" time="0.043">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.6.0+cu124" time="0.042">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.7.1+cu126" time="0.052">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.7.1+cu126" time="0.041">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.8.0+cu128" time="0.042">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.8.0+cu128" time="0.045">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.9.1+cu128" time="0.017">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.9.1+cu128" time="0.015">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.10.0+cu128" time="0.031">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.10.0+cu128" time="0.026">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.11.0+cu130" time="0.040">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.11.0+cu130" time="0.044">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.12.1+cu130" time="0.018">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.12.1+cu130" time="0.018">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.13.0+cu130" time="0.018">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.13.0+cu130" time="0.022">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.14.1+cu130" time="0.015">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.14.1+cu130" time="0.015">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.15.0+cu132" time="0.016">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.15.0+cu132" time="0.016">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="original on 2.16.0+cu132" time="0.025">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
    <testcase classname="upsample_old_pickle" name="portable on 2.16.0+cu132" time="0.023">
      <system-out>pass
[[[1.0, 1.0]]]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="adam_step_tensor" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="adam_step_tensor" name="original on 1.4.0+cu101" time="0.013">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 1.4.0+cu101" time="0.018">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 1.5.1+cu102" time="0.014">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 1.5.1+cu102" time="0.014">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 1.6.0+cu102" time="0.012">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 1.6.0+cu102" time="0.012">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 1.8.1+cu102" time="0.016">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 1.8.1+cu102" time="0.015">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 1.9.1+cu102" time="0.015">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 1.9.1+cu102" time="0.037">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 1.10.2+cu102" time="0.023">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 1.10.2+cu102" time="0.020">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 1.11.0+cu102" time="0.024">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 1.11.0+cu102" time="0.043">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 1.12.1+cu102" time="0.013">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 1.12.1+cu102" time="0.011">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 1.13.1+cu117" time="0.021">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 1.13.1+cu117" time="0.021">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.0.1+cu117" time="0.037">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.0.1+cu117" time="0.040">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.1.2+cu121" time="0.025">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.1.2+cu121" time="0.024">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.2.2+cu121" time="0.025">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.2.2+cu121" time="0.025">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.3.1+cu121" time="0.044">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.3.1+cu121" time="0.029">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.4.1+cu121" time="0.082">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.4.1+cu121" time="0.043">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.5.1+cu124" time="0.048">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.5.1+cu124" time="0.033">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.6.0+cu124" time="0.028">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.6.0+cu124" time="0.028">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.7.1+cu126" time="0.030">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.7.1+cu126" time="0.030">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.8.0+cu128" time="0.053">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.8.0+cu128" time="0.053">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.9.1+cu128" time="0.034">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.9.1+cu128" time="0.033">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.10.0+cu128" time="0.023">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.10.0+cu128" time="0.023">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.11.0+cu130" time="0.035">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.11.0+cu130" time="0.022">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.12.1+cu130" time="0.024">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.13.0+cu130" time="0.034">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.13.0+cu130" time="0.035">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.14.1+cu130" time="0.023">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.14.1+cu130" time="0.022">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.15.0+cu132" time="0.029">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.15.0+cu132" time="0.038">
      <system-out>pass
int
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="original on 2.16.0+cu132" time="0.029">
      <system-out>pass
Tensor
</system-out>
    </testcase>
    <testcase classname="adam_step_tensor" name="portable on 2.16.0+cu132" time="0.030">
      <system-out>pass
int
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="clamp_type_promotion" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="clamp_type_promotion" name="original on 1.4.0+cu101" time="0.009">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 1.4.0+cu101" time="0.010">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 1.5.1+cu102" time="0.010">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 1.6.0+cu102" time="0.008">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 1.6.0+cu102" time="0.008">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 1.7.1+cu102" time="0.011">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 1.7.1+cu102" time="0.013">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 1.8.1+cu102" time="0.014">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 1.8.1+cu102" time="0.014">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 1.9.1+cu102" time="0.017">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 1.9.1+cu102" time="0.024">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 1.10.2+cu102" time="0.019">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 1.10.2+cu102" time="0.017">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 1.11.0+cu102" time="0.009">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 1.11.0+cu102" time="0.011">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 1.12.1+cu102" time="0.024">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 1.12.1+cu102" time="0.017">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 1.13.1+cu117" time="0.043">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 1.13.1+cu117" time="0.037">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.0.1+cu117" time="0.041">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.0.1+cu117" time="0.043">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.1.2+cu121" time="0.014">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.1.2+cu121" time="0.030">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.2.2+cu121" time="0.015">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.2.2+cu121" time="0.014">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.3.1+cu121" time="0.031">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.3.1+cu121" time="0.027">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.4.1+cu121" time="0.021">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.4.1+cu121" time="0.025">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.5.1+cu124" time="0.019">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.5.1+cu124" time="0.019">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.6.0+cu124" time="0.044">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.6.0+cu124" time="0.031">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.7.1+cu126" time="0.042">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.7.1+cu126" time="0.044">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.8.0+cu128" time="0.037">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.8.0+cu128" time="0.031">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.9.1+cu128" time="0.014">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.9.1+cu128" time="0.014">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.10.0+cu128" time="0.025">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.10.0+cu128" time="0.025">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.11.0+cu130" time="0.042">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.11.0+cu130" time="0.025">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.12.1+cu130" time="0.016">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.12.1+cu130" time="0.015">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.13.0+cu130" time="0.025">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.13.0+cu130" time="0.023">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.14.1+cu130" time="0.019">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.14.1+cu130" time="0.018">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.15.0+cu132" time="0.015">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.15.0+cu132" time="0.028">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="original on 2.16.0+cu132" time="0.022">
      <system-out>pass
torch.float32 [1.0, 4.0]
</system-out>
    </testcase>
    <testcase classname="clamp_type_promotion" name="portable on 2.16.0+cu132" time="0.023">
      <system-out>pass
torch.int64 [1, 4]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="cosine_similarity_small_vectors" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="cosine_similarity_small_vectors" name="original on 1.4.0+cu101" time="0.010">
      <system-out>pass
0.02
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 1.4.0+cu101" time="0.010">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 1.5.1+cu102" time="0.020">
      <system-out>pass
0.02
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 1.5.1+cu102" time="0.013">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 1.6.0+cu102" time="0.009">
      <system-out>pass
0.02
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 1.6.0+cu102" time="0.008">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 1.7.1+cu102" time="0.010">
      <system-out>pass
0.02
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 1.7.1+cu102" time="0.011">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 1.8.1+cu102" time="0.021">
      <system-out>pass
0.02
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 1.8.1+cu102" time="0.013">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 1.9.1+cu102" time="0.017">
      <system-out>pass
0.02
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 1.9.1+cu102" time="0.013">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 1.10.2+cu102" time="0.016">
      <system-out>pass
0.02
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 1.10.2+cu102" time="0.013">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 1.11.0+cu102" time="0.020">
      <system-out>pass
0.02
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 1.11.0+cu102" time="0.014">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 1.12.1+cu102" time="0.037">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 1.12.1+cu102" time="0.036">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 1.13.1+cu117" time="0.042">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 1.13.1+cu117" time="0.023">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.0.1+cu117" time="0.020">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.0.1+cu117" time="0.020">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.1.2+cu121" time="0.041">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.1.2+cu121" time="0.031">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.2.2+cu121" time="0.023">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.2.2+cu121" time="0.021">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.3.1+cu121" time="0.014">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.3.1+cu121" time="0.016">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.4.1+cu121" time="0.020">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.4.1+cu121" time="0.017">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.5.1+cu124" time="0.020">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.5.1+cu124" time="0.020">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.6.0+cu124" time="0.028">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.6.0+cu124" time="0.037">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.7.1+cu126" time="0.040">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.7.1+cu126" time="0.038">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.8.0+cu128" time="0.027">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.8.0+cu128" time="0.023">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.9.1+cu128" time="0.014">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.9.1+cu128" time="0.015">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.10.0+cu128" time="0.030">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.10.0+cu128" time="0.027">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.11.0+cu130" time="0.032">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.11.0+cu130" time="0.026">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.12.1+cu130" time="0.019">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.12.1+cu130" time="0.016">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.13.0+cu130" time="0.021">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.13.0+cu130" time="0.030">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.14.1+cu130" time="0.016">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.14.1+cu130" time="0.016">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.15.0+cu132" time="0.035">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.15.0+cu132" time="0.024">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="original on 2.16.0+cu132" time="0.024">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cosine_similarity_small_vectors" name="portable on 2.16.0+cu132" time="0.025">
      <system-out>pass
1.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="solve_removed" timestamp="2027-01-01T22:01:13" tests="50" failures="0" errors="0" skipped="0">
    <testcase classname="solve_removed" name="original on 1.4.0+cu101" time="0.011">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 1.5.1+cu102" time="0.014">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 1.6.0+cu102" time="0.009">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 1.7.1+cu102" time="0.012">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 1.8.1+cu102" time="0.010">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 1.9.1+cu102" time="0.019">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 1.9.1+cu102" time="0.016">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 1.10.2+cu102" time="0.033">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 1.10.2+cu102" time="0.020">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 1.11.0+cu102" time="0.014">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 1.11.0+cu102" time="0.014">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 1.12.1+cu102" time="0.041">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. Please use the `torch.linalg.solve` function instead
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 1.12.1+cu102" time="0.028">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 1.13.1+cu117" time="0.045">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. Please use the `torch.linalg.solve` function instead
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 1.13.1+cu117" time="0.037">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.0.1+cu117" time="0.022">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. Please use the `torch.linalg.solve` function instead
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.0.1+cu117" time="0.024">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.1.2+cu121" time="0.047">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.1.2+cu121" time="0.037">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.2.2+cu121" time="0.024">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.2.2+cu121" time="0.037">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.3.1+cu121" time="0.022">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.3.1+cu121" time="0.019">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.4.1+cu121" time="0.026">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.4.1+cu121" time="0.020">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.5.1+cu124" time="0.023">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.5.1+cu124" time="0.023">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.6.0+cu124" time="0.052">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.6.0+cu124" time="0.054">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.7.1+cu126" time="0.052">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.7.1+cu126" time="0.070">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.8.0+cu128" time="0.047">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.8.0+cu128" time="0.054">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.9.1+cu128" time="0.017">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.9.1+cu128" time="0.017">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.10.0+cu128" time="0.031">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.10.0+cu128" time="0.029">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.11.0+cu130" time="0.038">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.11.0+cu130" time="0.023">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.12.1+cu130" time="0.020">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.12.1+cu130" time="0.017">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.13.0+cu130" time="0.031">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.13.0+cu130" time="0.028">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.14.1+cu130" time="0.024">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.14.1+cu130" time="0.024">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.15.0+cu132" time="0.027">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.15.0+cu132" time="0.037">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="original on 2.16.0+cu132" time="0.027">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.solve` is deprecated in favor of `torch.linalg.solve`. `torch.linalg.solve` has its arguments reversed and does not return the LU factorization
</system-out>
    </testcase>
    <testcase classname="solve_removed" name="portable on 2.16.0+cu132" time="0.032">
      <system-out>pass
[[0.5], [0.5]]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="attention_integer_mask" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="attention_integer_mask" name="original on 1.4.0+cu101" time="0.024">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 1.4.0+cu101" time="0.025">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 1.5.1+cu102" time="0.017">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 1.5.1+cu102" time="0.020">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 1.6.0+cu102" time="0.016">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 1.6.0+cu102" time="0.015">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 1.7.1+cu102" time="0.023">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 1.7.1+cu102" time="0.012">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 1.8.1+cu102" time="0.019">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 1.8.1+cu102" time="0.017">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 1.9.1+cu102" time="0.026">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 1.9.1+cu102" time="0.018">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 1.10.2+cu102" time="0.033">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 1.10.2+cu102" time="0.020">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 1.11.0+cu102" time="0.028">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 1.11.0+cu102" time="0.025">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 1.12.1+cu102" time="0.011">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 1.12.1+cu102" time="0.010">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 1.13.1+cu117" time="0.029">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 1.13.1+cu117" time="0.022">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.0.1+cu117" time="0.039">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.0.1+cu117" time="0.033">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.1.2+cu121" time="0.022">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.1.2+cu121" time="0.020">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.2.2+cu121" time="0.033">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.2.2+cu121" time="0.025">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.3.1+cu121" time="0.043">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.3.1+cu121" time="0.048">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.4.1+cu121" time="0.074">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.4.1+cu121" time="0.041">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.5.1+cu124" time="0.061">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.5.1+cu124" time="0.034">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.6.0+cu124" time="0.034">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.6.0+cu124" time="0.030">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.7.1+cu126" time="0.027">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.7.1+cu126" time="0.061">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.8.0+cu128" time="0.055">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.8.0+cu128" time="0.050">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.9.1+cu128" time="0.038">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.9.1+cu128" time="0.034">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.10.0+cu128" time="0.025">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.10.0+cu128" time="0.024">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.11.0+cu130" time="0.041">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.11.0+cu130" time="0.031">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.12.1+cu130" time="0.035">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.12.1+cu130" time="0.026">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.13.0+cu130" time="0.037">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.13.0+cu130" time="0.033">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.14.1+cu130" time="0.026">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.14.1+cu130" time="0.033">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.15.0+cu132" time="0.038">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.15.0+cu132" time="0.024">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="original on 2.16.0+cu132" time="0.036">
      <system-out>fail: AssertionError: only bool and floating types of key_padding_mask are supported
</system-out>
    </testcase>
    <testcase classname="attention_integer_mask" name="portable on 2.16.0+cu132" time="0.035">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="dataloader_iterator_next" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="dataloader_iterator_next" name="original on 1.4.0+cu101" time="0.009">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 1.4.0+cu101" time="0.008">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 1.5.1+cu102" time="0.014">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 1.5.1+cu102" time="0.014">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 1.6.0+cu102" time="0.009">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 1.6.0+cu102" time="0.008">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 1.7.1+cu102" time="0.012">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 1.7.1+cu102" time="0.015">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 1.8.1+cu102" time="0.010">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 1.8.1+cu102" time="0.013">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 1.9.1+cu102" time="0.013">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 1.9.1+cu102" time="0.013">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 1.10.2+cu102" time="0.033">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 1.10.2+cu102" time="0.034">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 1.11.0+cu102" time="0.018">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 1.11.0+cu102" time="0.010">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 1.12.1+cu102" time="0.056">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 1.12.1+cu102" time="0.037">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 1.13.1+cu117" time="0.044">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 1.13.1+cu117" time="0.031">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.0.1+cu117" time="0.022">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.0.1+cu117" time="0.021">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.1.2+cu121" time="0.027">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.1.2+cu121" time="0.043">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.2.2+cu121" time="0.052">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.2.2+cu121" time="0.024">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.3.1+cu121" time="0.021">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.3.1+cu121" time="0.015">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.4.1+cu121" time="0.021">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.4.1+cu121" time="0.031">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.5.1+cu124" time="0.030">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.5.1+cu124" time="0.024">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.6.0+cu124" time="0.024">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.6.0+cu124" time="0.066">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.7.1+cu126" time="0.041">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.7.1+cu126" time="0.040">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.8.0+cu128" time="0.042">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.8.0+cu128" time="0.043">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.9.1+cu128" time="0.018">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.9.1+cu128" time="0.017">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.10.0+cu128" time="0.028">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.10.0+cu128" time="0.029">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.11.0+cu130" time="0.043">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.11.0+cu130" time="0.029">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.12.1+cu130" time="0.021">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.12.1+cu130" time="0.018">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.13.0+cu130" time="0.034">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.13.0+cu130" time="0.041">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.14.1+cu130" time="0.040">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.14.1+cu130" time="0.024">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.15.0+cu132" time="0.030">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.15.0+cu132" time="0.020">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="original on 2.16.0+cu132" time="0.028">
      <system-out>fail: AttributeError: '_SingleProcessDataLoaderIter' object has no attribute 'next'
</system-out>
    </testcase>
    <testcase classname="dataloader_iterator_next" name="portable on 2.16.0+cu132" time="0.046">
      <system-out>pass
[1, 2]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="eig_removed" timestamp="2027-01-01T22:01:13" tests="49" failures="0" errors="0" skipped="0">
    <testcase classname="eig_removed" name="original on 1.4.0+cu101" time="0.010">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 1.5.1+cu102" time="0.014">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 1.6.0+cu102" time="0.010">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 1.7.1+cu102" time="0.014">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 1.8.1+cu102" time="0.014">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 1.9.1+cu102" time="0.022">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 1.9.1+cu102" time="0.017">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 1.10.2+cu102" time="0.018">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 1.10.2+cu102" time="0.016">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 1.11.0+cu102" time="0.011">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 1.11.0+cu102" time="0.017">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 1.12.1+cu102" time="0.052">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 1.12.1+cu102" time="0.041">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 1.13.1+cu117" time="0.041">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. Please use the `torch.linalg.eig` function instead
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 1.13.1+cu117" time="0.056">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.0.1+cu117" time="0.021">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. Please use the `torch.linalg.eig` function instead
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.0.1+cu117" time="0.021">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.1.2+cu121" time="0.028">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.1.2+cu121" time="0.045">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.2.2+cu121" time="0.034">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.2.2+cu121" time="0.025">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.3.1+cu121" time="0.015">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.3.1+cu121" time="0.018">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.4.1+cu121" time="0.020">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.4.1+cu121" time="0.021">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.5.1+cu124" time="0.027">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.5.1+cu124" time="0.020">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.6.0+cu124" time="0.046">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.6.0+cu124" time="0.028">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.7.1+cu126" time="0.051">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.7.1+cu126" time="0.048">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.8.0+cu128" time="0.036">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.8.0+cu128" time="0.042">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.9.1+cu128" time="0.020">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.9.1+cu128" time="0.022">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.10.0+cu128" time="0.024">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.10.0+cu128" time="0.027">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.11.0+cu130" time="0.039">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.11.0+cu130" time="0.034">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.12.1+cu130" time="0.019">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.12.1+cu130" time="0.022">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.13.0+cu130" time="0.035">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.13.0+cu130" time="0.038">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.14.1+cu130" time="0.023">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.14.1+cu130" time="0.023">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.15.0+cu132" time="0.019">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.15.0+cu132" time="0.030">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="original on 2.16.0+cu132" time="0.026">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.linalg.eig` returns complex tensors of dtype `cfloat` or `cdouble` rather than real tensors mimicking complex tensors
</system-out>
    </testcase>
    <testcase classname="eig_removed" name="portable on 2.16.0+cu132" time="0.026">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="encoder_zeros_padding" timestamp="2027-01-01T22:01:13" tests="27" failures="0" errors="0" skipped="0">
    <testcase classname="encoder_zeros_padding" name="original on 1.4.0+cu101" time="0.014">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'batch_first'
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 1.5.1+cu102" time="0.013">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'batch_first'
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 1.6.0+cu102" time="0.017">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'batch_first'
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 1.7.1+cu102" time="0.013">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'batch_first'
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 1.8.1+cu102" time="0.014">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'batch_first'
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 1.9.1+cu102" time="0.031">
      <system-out>pass
values
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 1.10.2+cu102" time="0.022">
      <system-out>pass
values
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 1.11.0+cu102" time="0.037">
      <system-out>pass
values
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 1.12.1+cu102" time="0.013">
      <system-out>pass
values
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 1.13.1+cu117" time="0.027">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.0.1+cu117" time="0.033">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.1.2+cu121" time="0.021">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.2.2+cu121" time="0.039">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.3.1+cu121" time="0.039">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.4.1+cu121" time="0.059">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.5.1+cu124" time="0.064">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.6.0+cu124" time="0.048">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.7.1+cu126" time="0.077">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.8.0+cu128" time="0.061">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.9.1+cu128" time="0.048">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.10.0+cu128" time="0.035">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.11.0+cu130" time="0.042">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.12.1+cu130" time="0.042">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.13.0+cu130" time="0.031">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.14.1+cu130" time="0.058">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.15.0+cu132" time="0.037">
      <system-out>pass
zeros
</system-out>
    </testcase>
    <testcase classname="encoder_zeros_padding" name="original on 2.16.0+cu132" time="0.051">
      <system-out>pass
zeros
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="floor_division" timestamp="2027-01-01T22:01:13" tests="50" failures="0" errors="0" skipped="0">
    <testcase classname="floor_division" name="original on 1.4.0+cu101" time="0.009">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 1.5.1+cu102" time="0.013">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 1.6.0+cu102" time="0.008">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 1.7.1+cu102" time="0.011">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 1.8.1+cu102" time="0.009">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 1.8.1+cu102" time="0.013">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 1.9.1+cu102" time="0.020">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 1.9.1+cu102" time="0.018">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 1.10.2+cu102" time="0.016">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 1.10.2+cu102" time="0.038">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 1.11.0+cu102" time="0.010">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 1.11.0+cu102" time="0.009">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 1.12.1+cu102" time="0.038">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 1.12.1+cu102" time="0.030">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 1.13.1+cu117" time="0.023">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 1.13.1+cu117" time="0.045">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.0.1+cu117" time="0.018">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.0.1+cu117" time="0.016">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.1.2+cu121" time="0.025">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.1.2+cu121" time="0.013">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.2.2+cu121" time="0.028">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.2.2+cu121" time="0.034">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.3.1+cu121" time="0.012">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.3.1+cu121" time="0.011">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.4.1+cu121" time="0.025">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.4.1+cu121" time="0.022">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.5.1+cu124" time="0.023">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.5.1+cu124" time="0.014">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.6.0+cu124" time="0.044">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.6.0+cu124" time="0.038">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.7.1+cu126" time="0.058">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.7.1+cu126" time="0.060">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.8.0+cu128" time="0.031">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.8.0+cu128" time="0.037">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.9.1+cu128" time="0.017">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.9.1+cu128" time="0.019">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.10.0+cu128" time="0.032">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.10.0+cu128" time="0.025">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.11.0+cu130" time="0.037">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.11.0+cu130" time="0.053">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.12.1+cu130" time="0.021">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.12.1+cu130" time="0.015">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.13.0+cu130" time="0.017">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.13.0+cu130" time="0.030">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.14.1+cu130" time="0.016">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.14.1+cu130" time="0.023">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.15.0+cu132" time="0.026">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.15.0+cu132" time="0.017">
      <system-out>pass
[-3]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="original on 2.16.0+cu132" time="0.022">
      <system-out>pass
[-4]
</system-out>
    </testcase>
    <testcase classname="floor_division" name="portable on 2.16.0+cu132" time="0.021">
      <system-out>pass
[-3]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="kl_div_negative_target" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="kl_div_negative_target" name="original on 1.4.0+cu101" time="0.011">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 1.4.0+cu101" time="0.010">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 1.5.1+cu102" time="0.014">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 1.5.1+cu102" time="0.013">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 1.6.0+cu102" time="0.008">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 1.6.0+cu102" time="0.008">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 1.7.1+cu102" time="0.011">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 1.7.1+cu102" time="0.010">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 1.8.1+cu102" time="0.013">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 1.8.1+cu102" time="0.013">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 1.9.1+cu102" time="0.017">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 1.9.1+cu102" time="0.019">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 1.10.2+cu102" time="0.038">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 1.10.2+cu102" time="0.031">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 1.11.0+cu102" time="0.009">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 1.11.0+cu102" time="0.029">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 1.12.1+cu102" time="0.032">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 1.12.1+cu102" time="0.047">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 1.13.1+cu117" time="0.042">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 1.13.1+cu117" time="0.039">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.0.1+cu117" time="0.020">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.0.1+cu117" time="0.017">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.1.2+cu121" time="0.019">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.1.2+cu121" time="0.023">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.2.2+cu121" time="0.031">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.2.2+cu121" time="0.032">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.3.1+cu121" time="0.013">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.3.1+cu121" time="0.016">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.4.1+cu121" time="0.024">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.4.1+cu121" time="0.028">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.5.1+cu124" time="0.022">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.5.1+cu124" time="0.025">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.6.0+cu124" time="0.056">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.6.0+cu124" time="0.056">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.7.1+cu126" time="0.045">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.7.1+cu126" time="0.041">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.8.0+cu128" time="0.040">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.8.0+cu128" time="0.034">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.9.1+cu128" time="0.019">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.9.1+cu128" time="0.019">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.10.0+cu128" time="0.026">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.10.0+cu128" time="0.025">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.11.0+cu130" time="0.040">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.11.0+cu130" time="0.043">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.12.1+cu130" time="0.017">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.12.1+cu130" time="0.018">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.13.0+cu130" time="0.028">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.13.0+cu130" time="0.025">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.14.1+cu130" time="0.022">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.14.1+cu130" time="0.022">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.15.0+cu132" time="0.016">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.15.0+cu132" time="0.022">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="original on 2.16.0+cu132" time="0.025">
      <system-out>pass
nan
</system-out>
    </testcase>
    <testcase classname="kl_div_negative_target" name="portable on 2.16.0+cu132" time="0.026">
      <system-out>pass
0.5
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="averaged_model_buffers" timestamp="2027-01-01T22:01:13" tests="27" failures="0" errors="0" skipped="0">
    <testcase classname="averaged_model_buffers" name="original on 1.4.0+cu101" time="0.014">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.optim.swa_utils'
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 1.5.1+cu102" time="0.013">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.optim.swa_utils'
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 1.6.0+cu102" time="0.018">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 1.7.1+cu102" time="0.016">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 1.8.1+cu102" time="0.011">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 1.9.1+cu102" time="0.027">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 1.10.2+cu102" time="0.021">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 1.11.0+cu102" time="0.023">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 1.12.1+cu102" time="0.011">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 1.13.1+cu117" time="0.028">
      <system-out>pass
0.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.0.1+cu117" time="0.030">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.1.2+cu121" time="0.022">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.2.2+cu121" time="0.025">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.3.1+cu121" time="0.034">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.4.1+cu121" time="0.039">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.5.1+cu124" time="0.028">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.6.0+cu124" time="0.028">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.7.1+cu126" time="0.048">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.8.0+cu128" time="0.050">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.9.1+cu128" time="0.040">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.10.0+cu128" time="0.031">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.11.0+cu130" time="0.022">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.12.1+cu130" time="0.028">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.13.0+cu130" time="0.024">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.14.1+cu130" time="0.047">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.15.0+cu132" time="0.027">
      <system-out>pass
5.0
</system-out>
    </testcase>
    <testcase classname="averaged_model_buffers" name="original on 2.16.0+cu132" time="0.042">
      <system-out>pass
5.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="grad_is_none_after_zero_grad" timestamp="2027-01-01T22:01:13" tests="27" failures="0" errors="0" skipped="0">
    <testcase classname="grad_is_none_after_zero_grad" name="original on 1.4.0+cu101" time="0.012">
      <system-out>pass
[0.0]
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 1.5.1+cu102" time="0.016">
      <system-out>pass
[0.0]
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 1.6.0+cu102" time="0.010">
      <system-out>pass
[0.0]
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
[0.0]
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 1.8.1+cu102" time="0.018">
      <system-out>pass
[0.0]
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 1.9.1+cu102" time="0.023">
      <system-out>pass
[0.0]
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 1.10.2+cu102" time="0.022">
      <system-out>pass
[0.0]
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 1.11.0+cu102" time="0.013">
      <system-out>pass
[0.0]
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 1.12.1+cu102" time="0.041">
      <system-out>pass
[0.0]
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 1.13.1+cu117" time="0.042">
      <system-out>pass
[0.0]
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.0.1+cu117" time="0.067">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.1.2+cu121" time="0.022">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.2.2+cu121" time="0.029">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.3.1+cu121" time="0.025">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.4.1+cu121" time="0.029">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.5.1+cu124" time="0.049">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.6.0+cu124" time="0.075">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.7.1+cu126" time="0.029">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.8.0+cu128" time="0.053">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.9.1+cu128" time="0.022">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.10.0+cu128" time="0.026">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.11.0+cu130" time="0.054">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.12.1+cu130" time="0.024">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.13.0+cu130" time="0.029">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.14.1+cu130" time="0.030">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.15.0+cu132" time="0.035">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
    <testcase classname="grad_is_none_after_zero_grad" name="original on 2.16.0+cu132" time="0.047">
      <system-out>fail: AttributeError: 'NoneType' object has no attribute 'zero_'
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="istft_complex_input" timestamp="2027-01-01T22:01:13" tests="51" failures="0" errors="0" skipped="0">
    <testcase classname="istft_complex_input" name="original on 1.4.0+cu101" time="0.011">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'istft'
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 1.5.1+cu102" time="0.014">
      <system-out>fail: AttributeError: module 'torch' has no attribute 'istft'
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 1.6.0+cu102" time="0.009">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 1.7.1+cu102" time="0.019">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 1.8.1+cu102" time="0.014">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 1.8.1+cu102" time="0.013">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 1.9.1+cu102" time="0.039">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 1.9.1+cu102" time="0.018">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 1.10.2+cu102" time="0.014">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 1.10.2+cu102" time="0.015">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 1.11.0+cu102" time="0.013">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 1.11.0+cu102" time="0.015">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 1.12.1+cu102" time="0.042">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 1.12.1+cu102" time="0.042">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 1.13.1+cu117" time="0.030">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 1.13.1+cu117" time="0.044">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.0.1+cu117" time="0.057">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.0.1+cu117" time="0.053">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.1.2+cu121" time="0.016">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.1.2+cu121" time="0.012">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.2.2+cu121" time="0.038">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.2.2+cu121" time="0.028">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.3.1+cu121" time="0.029">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.3.1+cu121" time="0.024">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.4.1+cu121" time="0.031">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.4.1+cu121" time="0.018">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.5.1+cu124" time="0.028">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.5.1+cu124" time="0.022">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.6.0+cu124" time="0.057">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.6.0+cu124" time="0.056">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.7.1+cu126" time="0.030">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.7.1+cu126" time="0.067">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.8.0+cu128" time="0.048">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.8.0+cu128" time="0.035">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.9.1+cu128" time="0.020">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.9.1+cu128" time="0.029">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.10.0+cu128" time="0.020">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.10.0+cu128" time="0.032">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.11.0+cu130" time="0.058">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.11.0+cu130" time="0.033">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.12.1+cu130" time="0.021">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.12.1+cu130" time="0.033">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.13.0+cu130" time="0.023">
      <system-out>fail: RuntimeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.13.0+cu130" time="0.033">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.14.1+cu130" time="0.018">
      <system-out>fail: TypeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.14.1+cu130" time="0.024">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.15.0+cu132" time="0.023">
      <system-out>fail: TypeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.15.0+cu132" time="0.032">
      <system-out>pass
[16]
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="original on 2.16.0+cu132" time="0.023">
      <system-out>fail: TypeError: istft requires a complex-valued input tensor matching the output from stft with return_complex=True
</system-out>
    </testcase>
    <testcase classname="istft_complex_input" name="portable on 2.16.0+cu132" time="0.034">
      <system-out>pass
[16]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="launch_local_rank" timestamp="2027-01-01T22:01:13" tests="27" failures="0" errors="0" skipped="0">
    <testcase classname="launch_local_rank" name="original on 1.4.0+cu101" time="0.818">
      <system-out>pass
rank 0
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 1.5.1+cu102" time="1.369">
      <system-out>pass
rank 0
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 1.6.0+cu102" time="1.848">
      <system-out>pass
rank 0
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 1.7.1+cu102" time="1.231">
      <system-out>pass
rank 0
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 1.8.1+cu102" time="2.748">
      <system-out>pass
rank 0
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 1.9.1+cu102" time="6.675">
      <system-out>pass
rank 0
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 1.10.2+cu102" time="7.331">
      <system-out>pass
rank 0
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 1.11.0+cu102" time="6.704">
      <system-out>pass
rank 0
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 1.12.1+cu102" time="6.942">
      <system-out>pass
rank 0
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 1.13.1+cu117" time="8.237">
      <system-out>pass
rank 0
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.0.1+cu117" time="9.158">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.0.1+cu117-073bd9b81800/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '56505', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.1.2+cu121" time="8.774">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.1.2+cu121-f0681c6c652d/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '40767', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.2.2+cu121" time="8.387">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.2.2+cu121-24ea4ed74780/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '53795', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.3.1+cu121" time="8.497">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.3.1+cu121-a3be7f4a7cb2/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '48473', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.4.1+cu121" time="8.941">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.4.1+cu121-258c9b4d1dd0/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '46049', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.5.1+cu124" time="9.546">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.5.1+cu124-e9a0ed729157/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '56311', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.6.0+cu124" time="9.056">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.6.0+cu124-de10587747f1/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '40475', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.7.1+cu126" time="11.572">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.7.1+cu126-fb588785a570/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '56471', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.8.0+cu128" time="11.170">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.8.0+cu128-344893d45328/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '49553', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.9.1+cu128" time="7.352">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.9.1+cu128-b44755b3f313/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '45223', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.10.0+cu128" time="7.291">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.10.0+cu128-20dfd2693fc1/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '40073', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.11.0+cu130" time="9.914">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.11.0+cu130-7aed371da92f/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '42405', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.12.1+cu130" time="7.296">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.12.1+cu130-c6a5ec846e75/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '54883', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.13.0+cu130" time="7.974">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.13.0+cu130-5a3d23e86f92/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '59401', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.14.1+cu130" time="9.128">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.14.1+cu130-7c55d586202f/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '39139', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.15.0+cu132" time="7.672">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.15.0+cu132-911b36c01b6f/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '51053', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
    <testcase classname="launch_local_rank" name="original on 2.16.0+cu132" time="9.979">
      <system-out>fail: CalledProcessError: Command '['&lt;cache&gt;/environments/2.16.0+cu132-2193256ed78a/venv/bin/python', '-m', 'torch.distributed.launch', '--master_port', '36245', 'launch_local_rank.py']' returned non-zero exit status 1
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="scheduler_base_class" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="scheduler_base_class" name="original on 1.4.0+cu101" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 1.4.0+cu101" time="0.014">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 1.5.1+cu102" time="0.010">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 1.6.0+cu102" time="0.013">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 1.6.0+cu102" time="0.012">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 1.7.1+cu102" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 1.7.1+cu102" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 1.8.1+cu102" time="0.010">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 1.8.1+cu102" time="0.012">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 1.9.1+cu102" time="0.013">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 1.9.1+cu102" time="0.012">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 1.10.2+cu102" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 1.10.2+cu102" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 1.11.0+cu102" time="0.036">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 1.11.0+cu102" time="0.037">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 1.12.1+cu102" time="0.010">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 1.12.1+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 1.13.1+cu117" time="0.028">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 1.13.1+cu117" time="0.035">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.0.1+cu117" time="0.028">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.0.1+cu117" time="0.024">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.1.2+cu121" time="0.018">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.1.2+cu121" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.2.2+cu121" time="0.023">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.2.2+cu121" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.3.1+cu121" time="0.031">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.3.1+cu121" time="0.037">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.4.1+cu121" time="0.038">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.4.1+cu121" time="0.071">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.5.1+cu124" time="0.036">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.5.1+cu124" time="0.041">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.6.0+cu124" time="0.024">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.6.0+cu124" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.7.1+cu126" time="0.047">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.7.1+cu126" time="0.043">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.8.0+cu128" time="0.027">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.8.0+cu128" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.9.1+cu128" time="0.036">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.9.1+cu128" time="0.028">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.10.0+cu128" time="0.027">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.10.0+cu128" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.11.0+cu130" time="0.025">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.11.0+cu130" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.12.1+cu130" time="0.026">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.12.1+cu130" time="0.022">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.13.0+cu130" time="0.046">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.13.0+cu130" time="0.026">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.14.1+cu130" time="0.050">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.14.1+cu130" time="0.032">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.15.0+cu132" time="0.023">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.15.0+cu132" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="original on 2.16.0+cu132" time="0.027">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="scheduler_base_class" name="portable on 2.16.0+cu132" time="0.019">
      <system-out>pass
True
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="six_removed" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="six_removed" name="original on 1.4.0+cu101" time="0.007">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 1.4.0+cu101" time="0.006">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 1.5.1+cu102" time="0.008">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 1.6.0+cu102" time="0.009">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 1.6.0+cu102" time="0.007">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 1.7.1+cu102" time="0.009">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 1.7.1+cu102" time="0.008">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 1.8.1+cu102" time="0.014">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 1.8.1+cu102" time="0.016">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 1.9.1+cu102" time="0.010">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 1.9.1+cu102" time="0.008">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 1.10.2+cu102" time="0.010">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 1.10.2+cu102" time="0.016">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 1.11.0+cu102" time="0.008">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 1.11.0+cu102" time="0.007">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 1.12.1+cu102" time="0.022">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 1.12.1+cu102" time="0.027">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 1.13.1+cu117" time="0.017">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 1.13.1+cu117" time="0.042">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.0.1+cu117" time="0.024">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.0.1+cu117" time="0.031">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.1.2+cu121" time="0.033">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.1.2+cu121" time="0.035">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.2.2+cu121" time="0.016">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.2.2+cu121" time="0.018">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.3.1+cu121" time="0.032">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.3.1+cu121" time="0.029">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.4.1+cu121" time="0.019">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.4.1+cu121" time="0.017">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.5.1+cu124" time="0.042">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.5.1+cu124" time="0.024">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.6.0+cu124" time="0.018">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.6.0+cu124" time="0.016">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.7.1+cu126" time="0.050">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.7.1+cu126" time="0.051">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.8.0+cu128" time="0.042">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.8.0+cu128" time="0.031">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.9.1+cu128" time="0.017">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.9.1+cu128" time="0.017">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.10.0+cu128" time="0.023">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.10.0+cu128" time="0.014">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.11.0+cu130" time="0.027">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.11.0+cu130" time="0.022">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.12.1+cu130" time="0.033">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.12.1+cu130" time="0.018">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.13.0+cu130" time="0.023">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.13.0+cu130" time="0.015">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.14.1+cu130" time="0.022">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.14.1+cu130" time="0.018">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.15.0+cu132" time="0.018">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.15.0+cu132" time="0.014">
      <system-out>pass
inf
</system-out>
    </testcase>
    <testcase classname="six_removed" name="original on 2.16.0+cu132" time="0.022">
      <system-out>fail: ModuleNotFoundError: No module named 'torch._six'
</system-out>
    </testcase>
    <testcase classname="six_removed" name="portable on 2.16.0+cu132" time="0.019">
      <system-out>pass
inf
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="stft_return_complex" timestamp="2027-01-01T22:01:13" tests="50" failures="0" errors="0" skipped="0">
    <testcase classname="stft_return_complex" name="original on 1.4.0+cu101" time="0.011">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 1.5.1+cu102" time="0.012">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 1.6.0+cu102" time="0.015">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 1.7.1+cu102" time="0.016">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 1.8.1+cu102" time="0.016">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 1.8.1+cu102" time="0.016">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 1.9.1+cu102" time="0.016">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 1.9.1+cu102" time="0.010">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 1.10.2+cu102" time="0.016">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 1.10.2+cu102" time="0.015">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 1.11.0+cu102" time="0.009">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 1.11.0+cu102" time="0.009">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 1.12.1+cu102" time="0.028">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 1.12.1+cu102" time="0.026">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 1.13.1+cu117" time="0.030">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 1.13.1+cu117" time="0.020">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.0.1+cu117" time="0.048">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.0.1+cu117" time="0.038">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.1.2+cu121" time="0.066">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.1.2+cu121" time="0.033">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.2.2+cu121" time="0.027">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.2.2+cu121" time="0.029">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.3.1+cu121" time="0.050">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.3.1+cu121" time="0.038">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.4.1+cu121" time="0.023">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.4.1+cu121" time="0.022">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.5.1+cu124" time="0.035">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.5.1+cu124" time="0.042">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.6.0+cu124" time="0.032">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.6.0+cu124" time="0.020">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.7.1+cu126" time="0.057">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.7.1+cu126" time="0.065">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.8.0+cu128" time="0.044">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.8.0+cu128" time="0.032">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.9.1+cu128" time="0.028">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.9.1+cu128" time="0.019">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.10.0+cu128" time="0.021">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.10.0+cu128" time="0.022">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.11.0+cu130" time="0.031">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.11.0+cu130" time="0.029">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.12.1+cu130" time="0.023">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.12.1+cu130" time="0.019">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.13.0+cu130" time="0.030">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.13.0+cu130" time="0.031">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.14.1+cu130" time="0.032">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.14.1+cu130" time="0.023">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.15.0+cu132" time="0.024">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.15.0+cu132" time="0.020">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="original on 2.16.0+cu132" time="0.035">
      <system-out>fail: RuntimeError: stft requires the return_complex parameter be given for real inputs, and will further require that return_complex=True in a future PyTorch release
</system-out>
    </testcase>
    <testcase classname="stft_return_complex" name="portable on 2.16.0+cu132" time="0.034">
      <system-out>pass
[5, 9, 2]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="symeig_removed" timestamp="2027-01-01T22:01:13" tests="50" failures="0" errors="0" skipped="0">
    <testcase classname="symeig_removed" name="original on 1.4.0+cu101" time="0.010">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 1.6.0+cu102" time="0.018">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 1.7.1+cu102" time="0.012">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 1.8.1+cu102" time="0.031">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 1.8.1+cu102" time="0.011">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 1.9.1+cu102" time="0.011">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 1.9.1+cu102" time="0.013">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 1.10.2+cu102" time="0.012">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 1.10.2+cu102" time="0.031">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 1.11.0+cu102" time="0.009">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 1.11.0+cu102" time="0.007">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 1.12.1+cu102" time="0.027">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 1.12.1+cu102" time="0.021">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 1.13.1+cu117" time="0.022">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 1.13.1+cu117" time="0.018">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.0.1+cu117" time="0.055">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. Please use the `torch.linalg.eigh` function instead
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.0.1+cu117" time="0.047">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.1.2+cu121" time="0.033">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.1.2+cu121" time="0.028">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.2.2+cu121" time="0.023">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.2.2+cu121" time="0.024">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.3.1+cu121" time="0.057">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.3.1+cu121" time="0.038">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.4.1+cu121" time="0.020">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.4.1+cu121" time="0.020">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.5.1+cu124" time="0.031">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.5.1+cu124" time="0.037">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.6.0+cu124" time="0.024">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.6.0+cu124" time="0.027">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.7.1+cu126" time="0.043">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.7.1+cu126" time="0.021">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.8.0+cu128" time="0.041">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.8.0+cu128" time="0.030">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.9.1+cu128" time="0.021">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.9.1+cu128" time="0.027">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.10.0+cu128" time="0.019">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.10.0+cu128" time="0.017">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.11.0+cu130" time="0.050">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.11.0+cu130" time="0.022">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.12.1+cu130" time="0.020">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.12.1+cu130" time="0.017">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.13.0+cu130" time="0.025">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.13.0+cu130" time="0.034">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.14.1+cu130" time="0.022">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.14.1+cu130" time="0.029">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.15.0+cu132" time="0.019">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.15.0+cu132" time="0.016">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="original on 2.16.0+cu132" time="0.025">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. The default behavior has changed from using the upper triangular portion of the matrix by default to using the lower triangular portion
</system-out>
    </testcase>
    <testcase classname="symeig_removed" name="portable on 2.16.0+cu132" time="0.025">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="zero_grad_sets_none" timestamp="2027-01-01T22:01:13" tests="51" failures="0" errors="0" skipped="0">
    <testcase classname="zero_grad_sets_none" name="original on 1.4.0+cu101" time="0.016">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 1.5.1+cu102" time="0.010">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 1.6.0+cu102" time="0.015">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 1.8.1+cu102" time="0.012">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 1.8.1+cu102" time="0.011">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 1.9.1+cu102" time="0.011">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 1.9.1+cu102" time="0.025">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 1.10.2+cu102" time="0.025">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 1.10.2+cu102" time="0.018">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 1.11.0+cu102" time="0.023">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 1.11.0+cu102" time="0.020">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 1.12.1+cu102" time="0.011">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 1.12.1+cu102" time="0.012">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 1.13.1+cu117" time="0.034">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 1.13.1+cu117" time="0.052">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.0.1+cu117" time="0.037">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.0.1+cu117" time="0.029">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.1.2+cu121" time="0.059">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.1.2+cu121" time="0.029">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.2.2+cu121" time="0.023">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.2.2+cu121" time="0.018">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.3.1+cu121" time="0.033">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.3.1+cu121" time="0.028">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.4.1+cu121" time="0.061">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.4.1+cu121" time="0.047">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.5.1+cu124" time="0.035">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.5.1+cu124" time="0.026">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.6.0+cu124" time="0.028">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.6.0+cu124" time="0.028">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.7.1+cu126" time="0.032">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.7.1+cu126" time="0.055">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.8.0+cu128" time="0.038">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.8.0+cu128" time="0.027">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.9.1+cu128" time="0.036">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.9.1+cu128" time="0.039">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.10.0+cu128" time="0.026">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.10.0+cu128" time="0.023">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.11.0+cu130" time="0.022">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.11.0+cu130" time="0.033">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.12.1+cu130" time="0.026">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.13.0+cu130" time="0.031">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.13.0+cu130" time="0.031">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.14.1+cu130" time="0.019">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.14.1+cu130" time="0.020">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.15.0+cu132" time="0.023">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.15.0+cu132" time="0.025">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="original on 2.16.0+cu132" time="0.027">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="zero_grad_sets_none" name="portable on 2.16.0+cu132" time="0.030">
      <system-out>pass
0.25
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="checkpoint_use_reentrant" timestamp="2027-01-01T22:01:13" tests="47" failures="0" errors="0" skipped="0">
    <testcase classname="checkpoint_use_reentrant" name="original on 1.4.0+cu101" time="0.020">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 1.5.1+cu102" time="0.017">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 1.6.0+cu102" time="0.025">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 1.7.1+cu102" time="0.018">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 1.9.1+cu102" time="0.039">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 1.10.2+cu102" time="0.024">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 1.11.0+cu102" time="0.043">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 1.11.0+cu102" time="0.016">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 1.12.1+cu102" time="0.015">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 1.12.1+cu102" time="0.012">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 1.13.1+cu117" time="0.063">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 1.13.1+cu117" time="0.046">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.0.1+cu117" time="0.040">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.0.1+cu117" time="0.034">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.1.2+cu121" time="0.047">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.1.2+cu121" time="0.048">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.2.2+cu121" time="0.025">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.2.2+cu121" time="0.024">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.3.1+cu121" time="0.038">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.3.1+cu121" time="0.028">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.4.1+cu121" time="0.026">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.4.1+cu121" time="0.039">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.5.1+cu124" time="0.034">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.5.1+cu124" time="0.037">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.6.0+cu124" time="0.035">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.6.0+cu124" time="0.028">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.7.1+cu126" time="0.034">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.7.1+cu126" time="0.048">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.8.0+cu128" time="0.051">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.8.0+cu128" time="0.042">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.9.1+cu128" time="0.034">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.9.1+cu128" time="0.038">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.10.0+cu128" time="0.021">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.10.0+cu128" time="0.021">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.11.0+cu130" time="0.037">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.11.0+cu130" time="0.035">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.12.1+cu130" time="0.026">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.13.0+cu130" time="0.029">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.13.0+cu130" time="0.032">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.14.1+cu130" time="0.037">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.14.1+cu130" time="0.031">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.15.0+cu132" time="0.025">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.15.0+cu132" time="0.018">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="original on 2.16.0+cu132" time="0.030">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
    <testcase classname="checkpoint_use_reentrant" name="portable on 2.16.0+cu132" time="0.028">
      <system-out>pass
[-1.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="masked_fill_byte_mask" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="masked_fill_byte_mask" name="original on 1.4.0+cu101" time="0.010">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 1.4.0+cu101" time="0.009">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 1.5.1+cu102" time="0.008">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 1.5.1+cu102" time="0.007">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 1.6.0+cu102" time="0.012">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 1.6.0+cu102" time="0.011">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 1.7.1+cu102" time="0.010">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 1.7.1+cu102" time="0.011">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 1.8.1+cu102" time="0.012">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 1.9.1+cu102" time="0.010">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 1.9.1+cu102" time="0.019">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 1.10.2+cu102" time="0.013">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 1.10.2+cu102" time="0.010">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 1.11.0+cu102" time="0.008">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 1.11.0+cu102" time="0.007">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 1.12.1+cu102" time="0.026">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 1.12.1+cu102" time="0.024">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 1.13.1+cu117" time="0.039">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 1.13.1+cu117" time="0.038">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.0.1+cu117" time="0.039">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.0.1+cu117" time="0.029">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.1.2+cu121" time="0.047">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.1.2+cu121" time="0.035">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.2.2+cu121" time="0.035">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.2.2+cu121" time="0.020">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.3.1+cu121" time="0.031">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.3.1+cu121" time="0.052">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.4.1+cu121" time="0.024">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.4.1+cu121" time="0.018">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.5.1+cu124" time="0.040">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.5.1+cu124" time="0.032">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.6.0+cu124" time="0.023">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.6.0+cu124" time="0.014">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.7.1+cu126" time="0.026">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.7.1+cu126" time="0.017">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.8.0+cu128" time="0.053">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.8.0+cu128" time="0.023">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.9.1+cu128" time="0.018">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.9.1+cu128" time="0.017">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.10.0+cu128" time="0.019">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.10.0+cu128" time="0.016">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.11.0+cu130" time="0.051">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.11.0+cu130" time="0.028">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.12.1+cu130" time="0.021">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.12.1+cu130" time="0.044">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.13.0+cu130" time="0.028">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.13.0+cu130" time="0.023">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.14.1+cu130" time="0.019">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.14.1+cu130" time="0.021">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.15.0+cu132" time="0.035">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.15.0+cu132" time="0.021">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="original on 2.16.0+cu132" time="0.026">
      <system-out>fail: RuntimeError: masked_fill_ only supports boolean masks, but got mask with dtype unsigned char
</system-out>
    </testcase>
    <testcase classname="masked_fill_byte_mask" name="portable on 2.16.0+cu132" time="0.022">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="optimizer_state_shared" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="optimizer_state_shared" name="original on 1.4.0+cu101" time="0.018">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 1.4.0+cu101" time="0.018">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 1.5.1+cu102" time="0.016">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 1.5.1+cu102" time="0.010">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 1.6.0+cu102" time="0.016">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 1.6.0+cu102" time="0.017">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 1.7.1+cu102" time="0.016">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 1.8.1+cu102" time="0.012">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 1.8.1+cu102" time="0.012">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 1.9.1+cu102" time="0.013">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 1.9.1+cu102" time="0.020">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 1.10.2+cu102" time="0.014">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 1.10.2+cu102" time="0.033">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 1.11.0+cu102" time="0.023">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 1.11.0+cu102" time="0.031">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 1.12.1+cu102" time="0.012">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 1.12.1+cu102" time="0.012">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 1.13.1+cu117" time="0.038">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 1.13.1+cu117" time="0.023">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.0.1+cu117" time="0.038">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.0.1+cu117" time="0.039">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.1.2+cu121" time="0.034">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.1.2+cu121" time="0.068">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.2.2+cu121" time="0.027">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.2.2+cu121" time="0.028">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.3.1+cu121" time="0.033">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.3.1+cu121" time="0.034">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.4.1+cu121" time="0.028">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.4.1+cu121" time="0.035">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.5.1+cu124" time="0.031">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.5.1+cu124" time="0.033">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.6.0+cu124" time="0.029">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.6.0+cu124" time="0.031">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.7.1+cu126" time="0.029">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.7.1+cu126" time="0.027">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.8.0+cu128" time="0.033">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.8.0+cu128" time="0.029">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.9.1+cu128" time="0.031">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.9.1+cu128" time="0.032">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.10.0+cu128" time="0.021">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.10.0+cu128" time="0.022">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.11.0+cu130" time="0.023">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.11.0+cu130" time="0.023">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.12.1+cu130" time="0.035">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.13.0+cu130" time="0.026">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.13.0+cu130" time="0.033">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.14.1+cu130" time="0.051">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.14.1+cu130" time="0.031">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.15.0+cu132" time="0.022">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.15.0+cu132" time="0.022">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="original on 2.16.0+cu132" time="0.029">
      <system-out>pass
1.5
</system-out>
    </testcase>
    <testcase classname="optimizer_state_shared" name="portable on 2.16.0+cu132" time="0.032">
      <system-out>pass
1.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="weight_norm_deprecated" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="weight_norm_deprecated" name="original on 1.4.0+cu101" time="0.010">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 1.4.0+cu101" time="0.011">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 1.5.1+cu102" time="0.012">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 1.5.1+cu102" time="0.012">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 1.6.0+cu102" time="0.016">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 1.6.0+cu102" time="0.017">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 1.7.1+cu102" time="0.016">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 1.7.1+cu102" time="0.016">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 1.8.1+cu102" time="0.012">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 1.8.1+cu102" time="0.012">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 1.9.1+cu102" time="0.018">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 1.9.1+cu102" time="0.021">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 1.10.2+cu102" time="0.011">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 1.10.2+cu102" time="0.015">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 1.11.0+cu102" time="0.009">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 1.11.0+cu102" time="0.011">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 1.12.1+cu102" time="0.022">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 1.12.1+cu102" time="0.023">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 1.13.1+cu117" time="0.060">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 1.13.1+cu117" time="0.039">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.0.1+cu117" time="0.023">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.0.1+cu117" time="0.017">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.1.2+cu121" time="0.037">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.1.2+cu121" time="0.035">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.2.2+cu121" time="0.024">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.2.2+cu121" time="0.023">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.3.1+cu121" time="0.066">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.3.1+cu121" time="0.064">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.4.1+cu121" time="0.030">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.4.1+cu121" time="0.020">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.5.1+cu124" time="0.046">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.5.1+cu124" time="0.038">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.6.0+cu124" time="0.020">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.6.0+cu124" time="0.023">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.7.1+cu126" time="0.072">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.7.1+cu126" time="0.050">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.8.0+cu128" time="0.059">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.8.0+cu128" time="0.043">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.9.1+cu128" time="0.019">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.9.1+cu128" time="0.018">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.10.0+cu128" time="0.026">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.10.0+cu128" time="0.032">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.11.0+cu130" time="0.033">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.11.0+cu130" time="0.046">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.12.1+cu130" time="0.048">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.12.1+cu130" time="0.058">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.13.0+cu130" time="0.030">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.13.0+cu130" time="0.031">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.14.1+cu130" time="0.039">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.14.1+cu130" time="0.033">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.15.0+cu132" time="0.021">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.15.0+cu132" time="0.019">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="original on 2.16.0+cu132" time="0.029">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
    <testcase classname="weight_norm_deprecated" name="portable on 2.16.0+cu132" time="0.026">
      <system-out>pass
[2, 3]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="set_grad_enabled_decorator" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="set_grad_enabled_decorator" name="original on 1.4.0+cu101" time="0.008">
      <system-out>fail: TypeError: 'set_grad_enabled' object is not callable
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 1.4.0+cu101" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 1.5.1+cu102" time="0.010">
      <system-out>fail: TypeError: 'set_grad_enabled' object is not callable
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 1.5.1+cu102" time="0.009">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 1.6.0+cu102" time="0.015">
      <system-out>fail: TypeError: 'set_grad_enabled' object is not callable
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 1.6.0+cu102" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 1.7.1+cu102" time="0.014">
      <system-out>fail: TypeError: 'set_grad_enabled' object is not callable
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 1.7.1+cu102" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 1.8.1+cu102" time="0.017">
      <system-out>fail: TypeError: 'set_grad_enabled' object is not callable
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 1.8.1+cu102" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 1.9.1+cu102" time="0.012">
      <system-out>fail: TypeError: 'set_grad_enabled' object is not callable
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 1.9.1+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 1.10.2+cu102" time="0.014">
      <system-out>fail: TypeError: 'set_grad_enabled' object is not callable
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 1.10.2+cu102" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 1.11.0+cu102" time="0.013">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 1.11.0+cu102" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 1.12.1+cu102" time="0.019">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 1.12.1+cu102" time="0.012">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 1.13.1+cu117" time="0.054">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 1.13.1+cu117" time="0.036">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.0.1+cu117" time="0.014">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.0.1+cu117" time="0.037">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.1.2+cu121" time="0.035">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.1.2+cu121" time="0.054">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.2.2+cu121" time="0.022">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.2.2+cu121" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.3.1+cu121" time="0.064">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.3.1+cu121" time="0.064">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.4.1+cu121" time="0.020">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.4.1+cu121" time="0.019">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.5.1+cu124" time="0.040">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.5.1+cu124" time="0.049">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.6.0+cu124" time="0.021">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.6.0+cu124" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.7.1+cu126" time="0.030">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.7.1+cu126" time="0.050">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.8.0+cu128" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.8.0+cu128" time="0.040">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.9.1+cu128" time="0.019">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.9.1+cu128" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.10.0+cu128" time="0.019">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.10.0+cu128" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.11.0+cu130" time="0.046">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.11.0+cu130" time="0.039">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.12.1+cu130" time="0.059">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.12.1+cu130" time="0.048">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.13.0+cu130" time="0.020">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.13.0+cu130" time="0.026">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.14.1+cu130" time="0.034">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.14.1+cu130" time="0.033">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.15.0+cu132" time="0.019">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.15.0+cu132" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="original on 2.16.0+cu132" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="set_grad_enabled_decorator" name="portable on 2.16.0+cu132" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="accumulate_removed" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="accumulate_removed" name="original on 1.4.0+cu101" time="0.007">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 1.4.0+cu101" time="0.006">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 1.5.1+cu102" time="0.007">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 1.5.1+cu102" time="0.006">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 1.6.0+cu102" time="0.010">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 1.6.0+cu102" time="0.011">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 1.7.1+cu102" time="0.013">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 1.7.1+cu102" time="0.013">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 1.8.1+cu102" time="0.012">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 1.8.1+cu102" time="0.014">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 1.9.1+cu102" time="0.011">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 1.9.1+cu102" time="0.008">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 1.10.2+cu102" time="0.013">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 1.10.2+cu102" time="0.009">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 1.11.0+cu102" time="0.017">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 1.11.0+cu102" time="0.023">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 1.12.1+cu102" time="0.013">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 1.12.1+cu102" time="0.027">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 1.13.1+cu117" time="0.040">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 1.13.1+cu117" time="0.035">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.0.1+cu117" time="0.029">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.0.1+cu117" time="0.018">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.1.2+cu121" time="0.023">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.1.2+cu121" time="0.018">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.2.2+cu121" time="0.017">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.2.2+cu121" time="0.014">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.3.1+cu121" time="0.049">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.3.1+cu121" time="0.028">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.4.1+cu121" time="0.016">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.4.1+cu121" time="0.019">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.5.1+cu124" time="0.033">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.5.1+cu124" time="0.031">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.6.0+cu124" time="0.018">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.6.0+cu124" time="0.016">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.7.1+cu126" time="0.032">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.7.1+cu126" time="0.040">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.8.0+cu128" time="0.022">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.8.0+cu128" time="0.022">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.9.1+cu128" time="0.020">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.9.1+cu128" time="0.016">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.10.0+cu128" time="0.016">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.10.0+cu128" time="0.014">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.11.0+cu130" time="0.029">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.11.0+cu130" time="0.044">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.12.1+cu130" time="0.035">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.12.1+cu130" time="0.041">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.13.0+cu130" time="0.025">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.13.0+cu130" time="0.021">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.14.1+cu130" time="0.034">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.14.1+cu130" time="0.020">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.15.0+cu132" time="0.015">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.15.0+cu132" time="0.013">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="original on 2.16.0+cu132" time="0.022">
      <system-out>fail: ImportError: cannot import name '_accumulate' from 'torch._utils'
</system-out>
    </testcase>
    <testcase classname="accumulate_removed" name="portable on 2.16.0+cu132" time="0.018">
      <system-out>pass
[6, 8, 10]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="cuda_amp_deprecated" timestamp="2027-01-01T22:01:13" tests="41" failures="0" errors="0" skipped="0">
    <testcase classname="cuda_amp_deprecated" name="original on 1.4.0+cu101" time="0.012">
      <system-out>fail: AttributeError: module 'torch.DEVICE' has no attribute 'amp'
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 1.5.1+cu102" time="0.006">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 1.6.0+cu102" time="0.010">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 1.7.1+cu102" time="0.009">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 1.8.1+cu102" time="0.014">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 1.9.1+cu102" time="0.011">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 1.10.2+cu102" time="0.013">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 1.11.0+cu102" time="0.019">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 1.12.1+cu102" time="0.017">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 1.13.1+cu117" time="0.014">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.0.1+cu117" time="0.025">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.1.2+cu121" time="0.033">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.2.2+cu121" time="0.015">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.3.1+cu121" time="0.047">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.3.1+cu121" time="0.025">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.4.1+cu121" time="0.020">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.4.1+cu121" time="0.019">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.5.1+cu124" time="0.046">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.5.1+cu124" time="0.037">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.6.0+cu124" time="0.023">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.6.0+cu124" time="0.016">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.7.1+cu126" time="0.027">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.7.1+cu126" time="0.031">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.8.0+cu128" time="0.057">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.8.0+cu128" time="0.023">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.9.1+cu128" time="0.025">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.9.1+cu128" time="0.020">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.10.0+cu128" time="0.015">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.10.0+cu128" time="0.018">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.11.0+cu130" time="0.040">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.11.0+cu130" time="0.062">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.12.1+cu130" time="0.035">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.12.1+cu130" time="0.027">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.13.0+cu130" time="0.015">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.13.0+cu130" time="0.017">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.14.1+cu130" time="0.016">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.14.1+cu130" time="0.021">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.15.0+cu132" time="0.013">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.15.0+cu132" time="0.012">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="original on 2.16.0+cu132" time="0.019">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="cuda_amp_deprecated" name="portable on 2.16.0+cu132" time="0.014">
      <system-out>pass
1.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="attention_fully_masked_row" timestamp="2027-01-01T22:01:13" tests="44" failures="0" errors="0" skipped="0">
    <testcase classname="attention_fully_masked_row" name="original on 1.4.0+cu101" time="0.018">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'scaled_dot_product_attention'
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 1.5.1+cu102" time="0.009">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'scaled_dot_product_attention'
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 1.6.0+cu102" time="0.023">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'scaled_dot_product_attention'
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 1.7.1+cu102" time="0.011">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'scaled_dot_product_attention'
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 1.8.1+cu102" time="0.010">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'scaled_dot_product_attention'
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 1.9.1+cu102" time="0.010">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'scaled_dot_product_attention'
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 1.10.2+cu102" time="0.018">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'scaled_dot_product_attention'
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 1.11.0+cu102" time="0.011">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'scaled_dot_product_attention'
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 1.12.1+cu102" time="0.029">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'scaled_dot_product_attention'
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 1.13.1+cu117" time="0.018">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'scaled_dot_product_attention'
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.0.1+cu117" time="0.031">
      <system-out>pass
[1.0, nan]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.0.1+cu117" time="0.030">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.1.2+cu121" time="0.041">
      <system-out>pass
[1.0, nan]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.1.2+cu121" time="0.043">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.2.2+cu121" time="0.019">
      <system-out>pass
[1.0, nan]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.2.2+cu121" time="0.020">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.3.1+cu121" time="0.049">
      <system-out>pass
[1.0, nan]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.3.1+cu121" time="0.034">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.4.1+cu121" time="0.021">
      <system-out>pass
[1.0, nan]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.4.1+cu121" time="0.017">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.5.1+cu124" time="0.033">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.5.1+cu124" time="0.018">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.6.0+cu124" time="0.023">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.6.0+cu124" time="0.018">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.7.1+cu126" time="0.042">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.7.1+cu126" time="0.027">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.8.0+cu128" time="0.046">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.8.0+cu128" time="0.037">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.9.1+cu128" time="0.029">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.9.1+cu128" time="0.023">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.10.0+cu128" time="0.024">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.10.0+cu128" time="0.028">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.11.0+cu130" time="0.059">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.11.0+cu130" time="0.026">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.12.1+cu130" time="0.048">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.12.1+cu130" time="0.056">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.13.0+cu130" time="0.027">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.13.0+cu130" time="0.017">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.14.1+cu130" time="0.027">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.14.1+cu130" time="0.040">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.15.0+cu132" time="0.021">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.15.0+cu132" time="0.027">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="original on 2.16.0+cu132" time="0.021">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="attention_fully_masked_row" name="portable on 2.16.0+cu132" time="0.023">
      <system-out>pass
[1.0, 0.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="data_type_variable_private" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="data_type_variable_private" name="original on 1.4.0+cu101" time="0.013">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 1.4.0+cu101" time="0.010">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 1.5.1+cu102" time="0.008">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 1.6.0+cu102" time="0.012">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 1.6.0+cu102" time="0.012">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 1.7.1+cu102" time="0.009">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 1.7.1+cu102" time="0.009">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 1.8.1+cu102" time="0.011">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 1.8.1+cu102" time="0.014">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 1.9.1+cu102" time="0.008">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 1.9.1+cu102" time="0.009">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 1.10.2+cu102" time="0.016">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 1.10.2+cu102" time="0.019">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 1.11.0+cu102" time="0.016">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 1.11.0+cu102" time="0.021">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 1.12.1+cu102" time="0.013">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 1.12.1+cu102" time="0.012">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 1.13.1+cu117" time="0.020">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 1.13.1+cu117" time="0.031">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.0.1+cu117" time="0.022">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.0.1+cu117" time="0.020">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.1.2+cu121" time="0.015">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.1.2+cu121" time="0.016">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.2.2+cu121" time="0.018">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.2.2+cu121" time="0.013">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.3.1+cu121" time="0.025">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.3.1+cu121" time="0.023">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.4.1+cu121" time="0.026">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.4.1+cu121" time="0.016">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.5.1+cu124" time="0.052">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.5.1+cu124" time="0.031">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.6.0+cu124" time="0.029">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.6.0+cu124" time="0.021">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.7.1+cu126" time="0.042">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.7.1+cu126" time="0.041">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.8.0+cu128" time="0.022">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.8.0+cu128" time="0.039">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.9.1+cu128" time="0.021">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.9.1+cu128" time="0.021">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.10.0+cu128" time="0.025">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.10.0+cu128" time="0.025">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.11.0+cu130" time="0.028">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.11.0+cu130" time="0.028">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.12.1+cu130" time="0.031">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.12.1+cu130" time="0.027">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.13.0+cu130" time="0.022">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.13.0+cu130" time="0.021">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.14.1+cu130" time="0.023">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.14.1+cu130" time="0.017">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.15.0+cu132" time="0.023">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.15.0+cu132" time="0.016">
      <system-out>pass
T_co
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="original on 2.16.0+cu132" time="0.031">
      <system-out>fail: ImportError: cannot import name 'T_co' from 'torch.utils.data.dataset'
</system-out>
    </testcase>
    <testcase classname="data_type_variable_private" name="portable on 2.16.0+cu132" time="0.019">
      <system-out>pass
T_co
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="adam_integer_beta" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="adam_integer_beta" name="original on 1.4.0+cu101" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 1.4.0+cu101" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 1.5.1+cu102" time="0.010">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 1.6.0+cu102" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 1.6.0+cu102" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 1.7.1+cu102" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 1.8.1+cu102" time="0.013">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 1.8.1+cu102" time="0.013">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 1.9.1+cu102" time="0.035">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 1.9.1+cu102" time="0.036">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 1.10.2+cu102" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 1.10.2+cu102" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 1.11.0+cu102" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 1.11.0+cu102" time="0.032">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 1.12.1+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 1.12.1+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 1.13.1+cu117" time="0.044">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 1.13.1+cu117" time="0.039">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.0.1+cu117" time="0.031">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.0.1+cu117" time="0.029">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.1.2+cu121" time="0.081">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.1.2+cu121" time="0.045">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.2.2+cu121" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.2.2+cu121" time="0.024">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.3.1+cu121" time="0.032">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.3.1+cu121" time="0.042">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.4.1+cu121" time="0.024">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.4.1+cu121" time="0.054">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.5.1+cu124" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.5.1+cu124" time="0.027">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.6.0+cu124" time="0.032">
      <system-out>fail: ValueError: betas must be either both floats or both Tensors
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.6.0+cu124" time="0.028">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.7.1+cu126" time="0.060">
      <system-out>fail: ValueError: betas must be either both floats or both Tensors
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.7.1+cu126" time="0.029">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.8.0+cu128" time="0.027">
      <system-out>fail: ValueError: betas must be either both floats or both Tensors
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.8.0+cu128" time="0.029">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.9.1+cu128" time="0.041">
      <system-out>fail: ValueError: betas must be either both floats or both Tensors
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.9.1+cu128" time="0.033">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.10.0+cu128" time="0.033">
      <system-out>fail: ValueError: betas must be either both floats or both Tensors
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.10.0+cu128" time="0.027">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.11.0+cu130" time="0.025">
      <system-out>fail: ValueError: betas must be either both floats or both Tensors
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.11.0+cu130" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.12.1+cu130" time="0.033">
      <system-out>fail: ValueError: betas must be either both floats or both Tensors
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.13.0+cu130" time="0.029">
      <system-out>fail: ValueError: betas must be either both floats or both Tensors
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.13.0+cu130" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.14.1+cu130" time="0.051">
      <system-out>fail: ValueError: betas must be either both floats or both Tensors
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.14.1+cu130" time="0.031">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.15.0+cu132" time="0.019">
      <system-out>fail: ValueError: betas must be either both floats or both Tensors
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.15.0+cu132" time="0.021">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="original on 2.16.0+cu132" time="0.035">
      <system-out>fail: ValueError: betas must be either both floats or both Tensors
</system-out>
    </testcase>
    <testcase classname="adam_integer_beta" name="portable on 2.16.0+cu132" time="0.032">
      <system-out>pass
True
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="load_tar_format" timestamp="2027-01-01T22:01:13" tests="27" failures="0" errors="0" skipped="0">
    <testcase classname="load_tar_format" name="original on 1.4.0+cu101" time="0.015">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 1.6.0+cu102" time="0.017">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 1.7.1+cu102" time="0.020">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 1.8.1+cu102" time="0.019">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 1.9.1+cu102" time="0.014">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 1.10.2+cu102" time="0.019">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 1.11.0+cu102" time="0.027">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 1.12.1+cu102" time="0.013">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 1.13.1+cu117" time="0.041">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.0.1+cu117" time="0.033">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.1.2+cu121" time="0.020">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.2.2+cu121" time="0.019">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.3.1+cu121" time="0.038">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.4.1+cu121" time="0.044">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.5.1+cu124" time="0.048">
      <system-out>pass
{'epoch': 3}
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.6.0+cu124" time="0.026">
      <system-out>fail: RuntimeError: Cannot use ``weights_only=True`` with files saved in the legacy .tar format. In PyTorch N, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`. Re-running `torch.load` with `weights_only` set to `False` will likely succeed, but it can resu
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.7.1+cu126" time="0.034">
      <system-out>fail: RuntimeError: Cannot use ``weights_only=True`` with files saved in the legacy .tar format. In PyTorch N, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`. Re-running `torch.load` with `weights_only` set to `False` will likely succeed, but it can resu
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.8.0+cu128" time="0.078">
      <system-out>fail: RuntimeError: Cannot use ``weights_only=True`` with files saved in the legacy .tar format. In PyTorch N, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`. Re-running `torch.load` with `weights_only` set to `False` will likely succeed, but it can resu
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.9.1+cu128" time="0.039">
      <system-out>fail: RuntimeError: Cannot use ``weights_only=True`` with files saved in the legacy .tar format. In PyTorch N, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`. Re-running `torch.load` with `weights_only` set to `False` will likely succeed, but it can resu
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.10.0+cu128" time="0.037">
      <system-out>fail: RuntimeError: Cannot use ``weights_only=True`` with files saved in the legacy .tar format. In PyTorch N, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`. Re-running `torch.load` with `weights_only` set to `False` will likely succeed, but it can resu
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.11.0+cu130" time="0.055">
      <system-out>fail: RuntimeError: Cannot use ``weights_only=True`` with files saved in the legacy .tar format. In PyTorch N, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`. Re-running `torch.load` with `weights_only` set to `False` will likely succeed, but it can resu
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.12.1+cu130" time="0.066">
      <system-out>fail: RuntimeError: Cannot use ``weights_only=True`` with files saved in the legacy .tar format. In PyTorch N, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`. Re-running `torch.load` with `weights_only` set to `False` will likely succeed, but it can resu
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.13.0+cu130" time="0.038">
      <system-out>fail: RuntimeError: Cannot use ``weights_only=True`` with files saved in the legacy .tar format. In PyTorch N, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`. Re-running `torch.load` with `weights_only` set to `False` will likely succeed, but it can resu
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.14.1+cu130" time="0.046">
      <system-out>fail: RuntimeError: Cannot use ``weights_only=True`` with files saved in the legacy .tar format. In PyTorch N, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`. Re-running `torch.load` with `weights_only` set to `False` will likely succeed, but it can resu
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.15.0+cu132" time="0.028">
      <system-out>fail: RuntimeError: Cannot use ``weights_only=True`` with files saved in the legacy .tar format. In PyTorch N, we changed the default value of the `weights_only` argument in `torch.load` from `False` to `True`. Re-running `torch.load` with `weights_only` set to `False` will likely succeed, but it can resu
</system-out>
    </testcase>
    <testcase classname="load_tar_format" name="original on 2.16.0+cu132" time="0.029">
      <system-out>fail: UnpicklingError: Cannot use ``weights_only=True`` with a checkpoint that is not in the zipfile format, such as one saved before PyTorch N or with ``_use_new_zipfile_serialization=False``. If the file is from a trusted source, load it with ``weights_only=False`` and re-save it with ``torch.save``. In
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="load_weights_only" timestamp="2027-01-01T22:01:13" tests="45" failures="0" errors="0" skipped="0">
    <testcase classname="load_weights_only" name="original on 1.4.0+cu101" time="0.011">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 1.5.1+cu102" time="0.010">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 1.6.0+cu102" time="0.035">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 1.7.1+cu102" time="0.022">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 1.9.1+cu102" time="0.014">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 1.10.2+cu102" time="0.021">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 1.11.0+cu102" time="0.035">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 1.12.1+cu102" time="0.020">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 1.13.1+cu117" time="0.028">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 1.13.1+cu117" time="0.022">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.0.1+cu117" time="0.033">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.0.1+cu117" time="0.030">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.1.2+cu121" time="0.018">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.1.2+cu121" time="0.014">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.2.2+cu121" time="0.021">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.2.2+cu121" time="0.032">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.3.1+cu121" time="0.021">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.3.1+cu121" time="0.022">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.4.1+cu121" time="0.035">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.4.1+cu121" time="0.033">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.5.1+cu124" time="0.032">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.5.1+cu124" time="0.041">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.6.0+cu124" time="0.032">
      <system-out>fail: UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, \x1b[1mdo those steps only if you trust the source of the checkpoint\x1b[0m
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.6.0+cu124" time="0.022">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.7.1+cu126" time="0.055">
      <system-out>fail: UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, \x1b[1mdo those steps only if you trust the source of the checkpoint\x1b[0m
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.7.1+cu126" time="0.039">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.8.0+cu128" time="0.045">
      <system-out>fail: UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, \x1b[1mdo those steps only if you trust the source of the checkpoint\x1b[0m
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.8.0+cu128" time="0.041">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.9.1+cu128" time="0.036">
      <system-out>fail: UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, \x1b[1mdo those steps only if you trust the source of the checkpoint\x1b[0m
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.9.1+cu128" time="0.017">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.10.0+cu128" time="0.027">
      <system-out>fail: UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, \x1b[1mdo those steps only if you trust the source of the checkpoint\x1b[0m
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.10.0+cu128" time="0.021">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.11.0+cu130" time="0.056">
      <system-out>fail: UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, \x1b[1mdo those steps only if you trust the source of the checkpoint\x1b[0m
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.11.0+cu130" time="0.048">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.12.1+cu130" time="0.065">
      <system-out>fail: UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, \x1b[1mdo those steps only if you trust the source of the checkpoint\x1b[0m
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.12.1+cu130" time="0.023">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.13.0+cu130" time="0.035">
      <system-out>fail: UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, \x1b[1mdo those steps only if you trust the source of the checkpoint\x1b[0m
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.13.0+cu130" time="0.028">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.14.1+cu130" time="0.072">
      <system-out>fail: UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, \x1b[1mdo those steps only if you trust the source of the checkpoint\x1b[0m
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.14.1+cu130" time="0.056">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.15.0+cu132" time="0.022">
      <system-out>fail: UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, \x1b[1mdo those steps only if you trust the source of the checkpoint\x1b[0m
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.15.0+cu132" time="0.017">
      <system-out>pass
3
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="original on 2.16.0+cu132" time="0.032">
      <system-out>fail: UnpicklingError: Weights only load failed. This file can still be loaded, to do so you have two options, \x1b[1mdo those steps only if you trust the source of the checkpoint\x1b[0m
</system-out>
    </testcase>
    <testcase classname="load_weights_only" name="portable on 2.16.0+cu132" time="0.026">
      <system-out>pass
3
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="adamw_subclasses_adam" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="adamw_subclasses_adam" name="original on 1.4.0+cu101" time="0.015">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 1.4.0+cu101" time="0.015">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 1.5.1+cu102" time="0.010">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 1.5.1+cu102" time="0.017">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 1.6.0+cu102" time="0.016">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 1.6.0+cu102" time="0.016">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 1.7.1+cu102" time="0.015">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 1.8.1+cu102" time="0.013">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 1.8.1+cu102" time="0.012">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 1.9.1+cu102" time="0.026">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 1.9.1+cu102" time="0.028">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 1.10.2+cu102" time="0.017">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 1.10.2+cu102" time="0.028">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 1.11.0+cu102" time="0.029">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 1.11.0+cu102" time="0.024">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 1.12.1+cu102" time="0.012">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 1.12.1+cu102" time="0.011">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 1.13.1+cu117" time="0.041">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 1.13.1+cu117" time="0.030">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.0.1+cu117" time="0.028">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.0.1+cu117" time="0.017">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.1.2+cu121" time="0.042">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.1.2+cu121" time="0.042">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.2.2+cu121" time="0.023">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.2.2+cu121" time="0.023">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.3.1+cu121" time="0.022">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.3.1+cu121" time="0.040">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.4.1+cu121" time="0.067">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.4.1+cu121" time="0.046">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.5.1+cu124" time="0.026">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.5.1+cu124" time="0.030">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.6.0+cu124" time="0.019">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.6.0+cu124" time="0.018">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.7.1+cu126" time="0.042">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.7.1+cu126" time="0.033">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.8.0+cu128" time="0.026">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.8.0+cu128" time="0.030">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.9.1+cu128" time="0.029">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.9.1+cu128" time="0.041">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.10.0+cu128" time="0.026">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.10.0+cu128" time="0.027">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.11.0+cu130" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.11.0+cu130" time="0.017">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.12.1+cu130" time="0.039">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.12.1+cu130" time="0.025">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.13.0+cu130" time="0.026">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.13.0+cu130" time="0.025">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.14.1+cu130" time="0.030">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.14.1+cu130" time="0.022">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.15.0+cu132" time="0.019">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.15.0+cu132" time="0.018">
      <system-out>pass
False
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="original on 2.16.0+cu132" time="0.026">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="adamw_subclasses_adam" name="portable on 2.16.0+cu132" time="0.025">
      <system-out>pass
False
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="rms_norm_default_eps" timestamp="2027-01-01T22:01:13" tests="40" failures="0" errors="0" skipped="0">
    <testcase classname="rms_norm_default_eps" name="original on 1.4.0+cu101" time="0.014">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 1.5.1+cu102" time="0.010">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 1.6.0+cu102" time="0.012">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 1.7.1+cu102" time="0.016">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 1.8.1+cu102" time="0.010">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 1.9.1+cu102" time="0.013">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 1.10.2+cu102" time="0.035">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 1.11.0+cu102" time="0.023">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 1.12.1+cu102" time="0.013">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 1.13.1+cu117" time="0.017">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.0.1+cu117" time="0.036">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.1.2+cu121" time="0.020">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.2.2+cu121" time="0.025">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.3.1+cu121" time="0.032">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'rms_norm'
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.4.1+cu121" time="0.032">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.4.1+cu121" time="0.038">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.5.1+cu124" time="0.020">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.5.1+cu124" time="0.032">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.6.0+cu124" time="0.034">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.6.0+cu124" time="0.033">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.7.1+cu126" time="0.044">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.7.1+cu126" time="0.037">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.8.0+cu128" time="0.034">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.8.0+cu128" time="0.041">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.9.1+cu128" time="0.014">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.9.1+cu128" time="0.025">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.10.0+cu128" time="0.021">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.10.0+cu128" time="0.025">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.11.0+cu130" time="0.036">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.11.0+cu130" time="0.033">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.12.1+cu130" time="0.031">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.13.0+cu130" time="0.026">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.13.0+cu130" time="0.025">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.14.1+cu130" time="0.032">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.14.1+cu130" time="0.044">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.15.0+cu132" time="0.018">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.15.0+cu132" time="0.015">
      <system-out>pass
0.11
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="original on 2.16.0+cu132" time="0.022">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="rms_norm_default_eps" name="portable on 2.16.0+cu132" time="0.023">
      <system-out>pass
0.11
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="scheduler_verbose_removed" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="scheduler_verbose_removed" name="original on 1.4.0+cu101" time="0.015">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 1.4.0+cu101" time="0.015">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 1.5.1+cu102" time="0.010">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 1.6.0+cu102" time="0.016">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 1.6.0+cu102" time="0.013">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 1.7.1+cu102" time="0.015">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 1.8.1+cu102" time="0.016">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 1.8.1+cu102" time="0.011">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 1.9.1+cu102" time="0.030">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 1.9.1+cu102" time="0.022">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 1.10.2+cu102" time="0.027">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 1.10.2+cu102" time="0.027">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 1.11.0+cu102" time="0.034">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 1.11.0+cu102" time="0.024">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 1.12.1+cu102" time="0.012">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 1.12.1+cu102" time="0.012">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 1.13.1+cu117" time="0.035">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 1.13.1+cu117" time="0.025">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.0.1+cu117" time="0.024">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.0.1+cu117" time="0.032">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.1.2+cu121" time="0.042">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.1.2+cu121" time="0.045">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.2.2+cu121" time="0.025">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.2.2+cu121" time="0.024">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.3.1+cu121" time="0.052">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.3.1+cu121" time="0.045">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.4.1+cu121" time="0.038">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.4.1+cu121" time="0.049">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.5.1+cu124" time="0.029">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.5.1+cu124" time="0.027">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.6.0+cu124" time="0.024">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.6.0+cu124" time="0.019">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.7.1+cu126" time="0.050">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'verbose'
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.7.1+cu126" time="0.041">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.8.0+cu128" time="0.029">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'verbose'
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.8.0+cu128" time="0.025">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.9.1+cu128" time="0.041">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'verbose'
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.9.1+cu128" time="0.043">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.10.0+cu128" time="0.044">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'verbose'
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.10.0+cu128" time="0.032">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.11.0+cu130" time="0.019">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'verbose'
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.11.0+cu130" time="0.020">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.12.1+cu130" time="0.023">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'verbose'
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.12.1+cu130" time="0.028">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.13.0+cu130" time="0.029">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'verbose'
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.13.0+cu130" time="0.026">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.14.1+cu130" time="0.033">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'verbose'
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.14.1+cu130" time="0.044">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.15.0+cu132" time="0.026">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'verbose'
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.15.0+cu132" time="0.029">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="original on 2.16.0+cu132" time="0.030">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'verbose'
</system-out>
    </testcase>
    <testcase classname="scheduler_verbose_removed" name="portable on 2.16.0+cu132" time="0.026">
      <system-out>pass
0.1
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="seeded_multinomial" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="seeded_multinomial" name="original on 1.4.0+cu101" time="0.010">
      <system-out>pass
[7, 2, 4, 3, 5, 10]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 1.4.0+cu101" time="0.013">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
[7, 2, 4, 3, 5, 10]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 1.5.1+cu102" time="0.010">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 1.6.0+cu102" time="0.014">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 1.6.0+cu102" time="0.015">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 1.7.1+cu102" time="0.025">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 1.7.1+cu102" time="0.017">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 1.8.1+cu102" time="0.015">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 1.9.1+cu102" time="0.024">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 1.9.1+cu102" time="0.013">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 1.10.2+cu102" time="0.044">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 1.10.2+cu102" time="0.028">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 1.11.0+cu102" time="0.032">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 1.11.0+cu102" time="0.035">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 1.12.1+cu102" time="0.012">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 1.12.1+cu102" time="0.012">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 1.13.1+cu117" time="0.014">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 1.13.1+cu117" time="0.017">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.0.1+cu117" time="0.045">
      <system-out>pass
[11, 1, 5, 2, 6, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.0.1+cu117" time="0.028">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.1.2+cu121" time="0.045">
      <system-out>pass
[11, 1, 5, 2, 6, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.1.2+cu121" time="0.032">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.2.2+cu121" time="0.029">
      <system-out>pass
[11, 1, 5, 2, 6, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.2.2+cu121" time="0.028">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.3.1+cu121" time="0.035">
      <system-out>pass
[11, 1, 5, 2, 6, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.3.1+cu121" time="0.020">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.4.1+cu121" time="0.036">
      <system-out>pass
[11, 1, 5, 2, 6, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.4.1+cu121" time="0.036">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.5.1+cu124" time="0.044">
      <system-out>pass
[11, 1, 5, 2, 6, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.5.1+cu124" time="0.038">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.6.0+cu124" time="0.024">
      <system-out>pass
[11, 1, 5, 2, 6, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.6.0+cu124" time="0.024">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.7.1+cu126" time="0.044">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.7.1+cu126" time="0.066">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.8.0+cu128" time="0.033">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.8.0+cu128" time="0.032">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.9.1+cu128" time="0.024">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.9.1+cu128" time="0.025">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.10.0+cu128" time="0.030">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.10.0+cu128" time="0.028">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.11.0+cu130" time="0.059">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.11.0+cu130" time="0.056">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.12.1+cu130" time="0.036">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.12.1+cu130" time="0.030">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.13.0+cu130" time="0.030">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.13.0+cu130" time="0.030">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.14.1+cu130" time="0.027">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.14.1+cu130" time="0.045">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.15.0+cu132" time="0.018">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.15.0+cu132" time="0.022">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="original on 2.16.0+cu132" time="0.026">
      <system-out>pass
[1, 4, 3, 11, 10, 2]
</system-out>
    </testcase>
    <testcase classname="seeded_multinomial" name="portable on 2.16.0+cu132" time="0.028">
      <system-out>pass
[9, 4, 2, 0, 3, 7]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="seeded_randint_wide_range" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="seeded_randint_wide_range" name="original on 1.4.0+cu101" time="0.011">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 1.4.0+cu101" time="0.015">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 1.5.1+cu102" time="0.012">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 1.6.0+cu102" time="0.019">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 1.6.0+cu102" time="0.014">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 1.7.1+cu102" time="0.016">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 1.7.1+cu102" time="0.016">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 1.8.1+cu102" time="0.013">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 1.8.1+cu102" time="0.013">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 1.9.1+cu102" time="0.015">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 1.9.1+cu102" time="0.012">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 1.10.2+cu102" time="0.016">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 1.10.2+cu102" time="0.013">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 1.11.0+cu102" time="0.031">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 1.11.0+cu102" time="0.014">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 1.12.1+cu102" time="0.011">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 1.12.1+cu102" time="0.009">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 1.13.1+cu117" time="0.018">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 1.13.1+cu117" time="0.013">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.0.1+cu117" time="0.034">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.0.1+cu117" time="0.031">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.1.2+cu121" time="0.062">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.1.2+cu121" time="0.039">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.2.2+cu121" time="0.026">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.2.2+cu121" time="0.021">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.3.1+cu121" time="0.041">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.3.1+cu121" time="0.060">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.4.1+cu121" time="0.031">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.4.1+cu121" time="0.023">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.5.1+cu124" time="0.034">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.5.1+cu124" time="0.022">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.6.0+cu124" time="0.047">
      <system-out>pass
[209652397, 398764592]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.6.0+cu124" time="0.037">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.7.1+cu126" time="0.063">
      <system-out>pass
[818069386, 1179589038]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.7.1+cu126" time="0.044">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.8.0+cu128" time="0.018">
      <system-out>pass
[818069386, 1179589038]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.8.0+cu128" time="0.039">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.9.1+cu128" time="0.017">
      <system-out>pass
[818069386, 1179589038]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.9.1+cu128" time="0.020">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.10.0+cu128" time="0.030">
      <system-out>pass
[818069386, 1179589038]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.10.0+cu128" time="0.024">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.11.0+cu130" time="0.061">
      <system-out>pass
[818069386, 1179589038]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.11.0+cu130" time="0.031">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.12.1+cu130" time="0.029">
      <system-out>pass
[818069386, 1179589038]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.12.1+cu130" time="0.028">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.13.0+cu130" time="0.028">
      <system-out>pass
[818069386, 1179589038]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.13.0+cu130" time="0.031">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.14.1+cu130" time="0.035">
      <system-out>pass
[818069386, 1179589038]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.14.1+cu130" time="0.047">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.15.0+cu132" time="0.017">
      <system-out>pass
[818069386, 1179589038]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.15.0+cu132" time="0.017">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="original on 2.16.0+cu132" time="0.025">
      <system-out>pass
[818069386, 1179589038]
</system-out>
    </testcase>
    <testcase classname="seeded_randint_wide_range" name="portable on 2.16.0+cu132" time="0.025">
      <system-out>pass
[209652404, 130329144]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="hardswish_gradient_at_corners" timestamp="2027-01-01T22:01:13" tests="27" failures="0" errors="0" skipped="0">
    <testcase classname="hardswish_gradient_at_corners" name="original on 1.4.0+cu101" time="0.018">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'hardswish'
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 1.5.1+cu102" time="0.009">
      <system-out>fail: AttributeError: module 'torch.nn.functional' has no attribute 'hardswish'
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 1.6.0+cu102" time="0.015">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 1.7.1+cu102" time="0.026">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 1.8.1+cu102" time="0.014">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 1.9.1+cu102" time="0.012">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 1.10.2+cu102" time="0.043">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 1.11.0+cu102" time="0.023">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 1.12.1+cu102" time="0.009">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 1.13.1+cu117" time="0.025">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.0.1+cu117" time="0.035">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.1.2+cu121" time="0.021">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.2.2+cu121" time="0.024">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.3.1+cu121" time="0.053">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.4.1+cu121" time="0.022">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.5.1+cu124" time="0.036">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.6.0+cu124" time="0.040">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.7.1+cu126" time="0.041">
      <system-out>pass
[-0.5, 1.5]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.8.0+cu128" time="0.042">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.9.1+cu128" time="0.017">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.10.0+cu128" time="0.019">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.11.0+cu130" time="0.033">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.12.1+cu130" time="0.034">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.13.0+cu130" time="0.027">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.14.1+cu130" time="0.031">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.15.0+cu132" time="0.020">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="hardswish_gradient_at_corners" name="original on 2.16.0+cu132" time="0.022">
      <system-out>pass
[0.0, 1.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="scheduler_resume_last_epoch" timestamp="2027-01-01T22:01:13" tests="48" failures="0" errors="0" skipped="0">
    <testcase classname="scheduler_resume_last_epoch" name="original on 1.4.0+cu101" time="0.015">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 1.5.1+cu102" time="0.010">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 1.6.0+cu102" time="0.013">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 1.8.1+cu102" time="0.013">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 1.9.1+cu102" time="0.035">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 1.10.2+cu102" time="0.040">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 1.10.2+cu102" time="0.030">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 1.11.0+cu102" time="0.034">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 1.11.0+cu102" time="0.028">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 1.12.1+cu102" time="0.016">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 1.12.1+cu102" time="0.013">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 1.13.1+cu117" time="0.015">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 1.13.1+cu117" time="0.017">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.0.1+cu117" time="0.023">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.0.1+cu117" time="0.037">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.1.2+cu121" time="0.046">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.1.2+cu121" time="0.046">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.2.2+cu121" time="0.028">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.2.2+cu121" time="0.026">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.3.1+cu121" time="0.035">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.3.1+cu121" time="0.035">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.4.1+cu121" time="0.055">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.4.1+cu121" time="0.067">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.5.1+cu124" time="0.029">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.5.1+cu124" time="0.030">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.6.0+cu124" time="0.027">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.6.0+cu124" time="0.027">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.7.1+cu126" time="0.056">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.7.1+cu126" time="0.049">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.8.0+cu128" time="0.033">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.8.0+cu128" time="0.034">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.9.1+cu128" time="0.041">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.9.1+cu128" time="0.043">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.10.0+cu128" time="0.032">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.10.0+cu128" time="0.020">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.11.0+cu130" time="0.021">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.11.0+cu130" time="0.020">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.12.1+cu130" time="0.024">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.12.1+cu130" time="0.035">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.13.0+cu130" time="0.032">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.13.0+cu130" time="0.024">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.14.1+cu130" time="0.029">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.14.1+cu130" time="0.027">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.15.0+cu132" time="0.028">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.15.0+cu132" time="0.029">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="original on 2.16.0+cu132" time="0.027">
      <system-out>pass
0.5
</system-out>
    </testcase>
    <testcase classname="scheduler_resume_last_epoch" name="portable on 2.16.0+cu132" time="0.028">
      <system-out>pass
0.5
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="cat_error_types" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="cat_error_types" name="original on 1.4.0+cu101" time="0.019">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 1.4.0+cu101" time="0.017">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 1.5.1+cu102" time="0.021">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 1.5.1+cu102" time="0.014">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 1.6.0+cu102" time="0.019">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 1.6.0+cu102" time="0.018">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 1.7.1+cu102" time="0.019">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 1.7.1+cu102" time="0.019">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 1.8.1+cu102" time="0.017">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 1.8.1+cu102" time="0.015">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 1.9.1+cu102" time="0.011">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 1.9.1+cu102" time="0.020">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 1.10.2+cu102" time="0.025">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 1.10.2+cu102" time="0.040">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 1.11.0+cu102" time="0.044">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 1.11.0+cu102" time="0.019">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 1.12.1+cu102" time="0.013">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 1.12.1+cu102" time="0.019">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 1.13.1+cu117" time="0.039">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 1.13.1+cu117" time="0.019">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.0.1+cu117" time="0.021">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.0.1+cu117" time="0.013">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.1.2+cu121" time="0.023">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.1.2+cu121" time="0.020">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.2.2+cu121" time="0.020">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.2.2+cu121" time="0.023">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.3.1+cu121" time="0.053">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.3.1+cu121" time="0.016">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.4.1+cu121" time="0.018">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.4.1+cu121" time="0.018">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.5.1+cu124" time="0.050">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.5.1+cu124" time="0.033">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.6.0+cu124" time="0.030">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.6.0+cu124" time="0.030">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.7.1+cu126" time="0.060">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.7.1+cu126" time="0.041">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.8.0+cu128" time="0.047">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.8.0+cu128" time="0.048">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.9.1+cu128" time="0.022">
      <system-out>fail: ValueError: torch.cat(): expected a non-empty list of Tensors
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.9.1+cu128" time="0.017">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.10.0+cu128" time="0.029">
      <system-out>fail: ValueError: torch.cat(): expected a non-empty list of Tensors
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.10.0+cu128" time="0.023">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.11.0+cu130" time="0.043">
      <system-out>fail: ValueError: torch.cat(): expected a non-empty list of Tensors
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.11.0+cu130" time="0.024">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.12.1+cu130" time="0.038">
      <system-out>fail: ValueError: torch.cat(): expected a non-empty list of Tensors
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.12.1+cu130" time="0.055">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.13.0+cu130" time="0.033">
      <system-out>fail: ValueError: torch.cat(): expected a non-empty list of Tensors
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.13.0+cu130" time="0.026">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.14.1+cu130" time="0.037">
      <system-out>fail: ValueError: torch.cat(): expected a non-empty list of Tensors
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.14.1+cu130" time="0.022">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.15.0+cu132" time="0.016">
      <system-out>fail: ValueError: torch.cat(): expected a non-empty list of Tensors
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.15.0+cu132" time="0.020">
      <system-out>pass
caught
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="original on 2.16.0+cu132" time="0.019">
      <system-out>fail: ValueError: torch.cat(): expected a non-empty list of Tensors
</system-out>
    </testcase>
    <testcase classname="cat_error_types" name="portable on 2.16.0+cu132" time="0.015">
      <system-out>pass
caught
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="onnx_default_exporter" timestamp="2027-01-01T22:01:13" tests="27" failures="0" errors="0" skipped="0">
    <testcase classname="onnx_default_exporter" name="original on 1.4.0+cu101" time="0.012">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 1.6.0+cu102" time="0.014">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 1.7.1+cu102" time="0.014">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 1.8.1+cu102" time="0.013">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 1.9.1+cu102" time="0.024">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 1.10.2+cu102" time="0.012">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 1.11.0+cu102" time="0.027">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 1.12.1+cu102" time="0.008">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 1.13.1+cu117" time="0.015">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.0.1+cu117" time="0.015">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.1.2+cu121" time="0.759">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.2.2+cu121" time="0.505">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.3.1+cu121" time="0.724">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.4.1+cu121" time="0.506">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.5.1+cu124" time="0.714">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.6.0+cu124" time="0.587">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.7.1+cu126" time="0.998">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.8.0+cu128" time="0.888">
      <system-out>pass
tracing
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.9.1+cu128" time="0.247">
      <system-out>pass
torch.export
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.10.0+cu128" time="0.209">
      <system-out>pass
torch.export
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.11.0+cu130" time="0.452">
      <system-out>pass
torch.export
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.12.1+cu130" time="0.475">
      <system-out>pass
torch.export
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.13.0+cu130" time="0.310">
      <system-out>pass
torch.export
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.14.1+cu130" time="0.288">
      <system-out>pass
torch.export
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.15.0+cu132" time="0.188">
      <system-out>pass
torch.export
</system-out>
    </testcase>
    <testcase classname="onnx_default_exporter" name="original on 2.16.0+cu132" time="0.242">
      <system-out>pass
torch.export
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="plateau_is_better_private" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="plateau_is_better_private" name="original on 1.4.0+cu101" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 1.4.0+cu101" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 1.5.1+cu102" time="0.014">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 1.6.0+cu102" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 1.6.0+cu102" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 1.7.1+cu102" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 1.8.1+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 1.9.1+cu102" time="0.033">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 1.9.1+cu102" time="0.021">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 1.10.2+cu102" time="0.020">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 1.10.2+cu102" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 1.11.0+cu102" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 1.11.0+cu102" time="0.024">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 1.12.1+cu102" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 1.12.1+cu102" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 1.13.1+cu117" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 1.13.1+cu117" time="0.019">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.0.1+cu117" time="0.045">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.0.1+cu117" time="0.047">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.1.2+cu121" time="0.043">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.1.2+cu121" time="0.034">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.2.2+cu121" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.2.2+cu121" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.3.1+cu121" time="0.035">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.3.1+cu121" time="0.045">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.4.1+cu121" time="0.055">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.4.1+cu121" time="0.066">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.5.1+cu124" time="0.031">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.5.1+cu124" time="0.020">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.6.0+cu124" time="0.024">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.6.0+cu124" time="0.024">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.7.1+cu126" time="0.051">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.7.1+cu126" time="0.064">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.8.0+cu128" time="0.044">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.8.0+cu128" time="0.043">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.9.1+cu128" time="0.055">
      <system-out>fail: AttributeError: 'ReduceLROnPlateau' object has no attribute 'is_better'
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.9.1+cu128" time="0.038">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.10.0+cu128" time="0.021">
      <system-out>fail: AttributeError: 'ReduceLROnPlateau' object has no attribute 'is_better'
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.10.0+cu128" time="0.019">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.11.0+cu130" time="0.020">
      <system-out>fail: AttributeError: 'ReduceLROnPlateau' object has no attribute 'is_better'
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.11.0+cu130" time="0.020">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.12.1+cu130" time="0.037">
      <system-out>fail: AttributeError: 'ReduceLROnPlateau' object has no attribute 'is_better'
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.13.0+cu130" time="0.022">
      <system-out>fail: AttributeError: 'ReduceLROnPlateau' object has no attribute 'is_better'
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.13.0+cu130" time="0.019">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.14.1+cu130" time="0.036">
      <system-out>fail: AttributeError: 'ReduceLROnPlateau' object has no attribute 'is_better'
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.14.1+cu130" time="0.033">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.15.0+cu132" time="0.027">
      <system-out>fail: AttributeError: 'ReduceLROnPlateau' object has no attribute 'is_better'
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.15.0+cu132" time="0.024">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="original on 2.16.0+cu132" time="0.034">
      <system-out>fail: AttributeError: 'ReduceLROnPlateau' object has no attribute 'is_better'
</system-out>
    </testcase>
    <testcase classname="plateau_is_better_private" name="portable on 2.16.0+cu132" time="0.027">
      <system-out>pass
True
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="batch_norm_zero_eps" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="batch_norm_zero_eps" name="original on 1.4.0+cu101" time="0.019">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 1.4.0+cu101" time="0.018">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 1.5.1+cu102" time="0.012">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 1.5.1+cu102" time="0.009">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 1.6.0+cu102" time="0.021">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 1.6.0+cu102" time="0.016">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 1.7.1+cu102" time="0.016">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 1.7.1+cu102" time="0.016">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 1.8.1+cu102" time="0.018">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 1.8.1+cu102" time="0.018">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 1.9.1+cu102" time="0.017">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 1.9.1+cu102" time="0.030">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 1.10.2+cu102" time="0.040">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 1.10.2+cu102" time="0.035">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 1.11.0+cu102" time="0.030">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 1.11.0+cu102" time="0.031">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 1.12.1+cu102" time="0.010">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 1.12.1+cu102" time="0.010">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 1.13.1+cu117" time="0.032">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 1.13.1+cu117" time="0.036">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.0.1+cu117" time="0.015">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.0.1+cu117" time="0.013">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.1.2+cu121" time="0.046">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.1.2+cu121" time="0.047">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.2.2+cu121" time="0.018">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.2.2+cu121" time="0.021">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.3.1+cu121" time="0.048">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.3.1+cu121" time="0.065">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.4.1+cu121" time="0.023">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.4.1+cu121" time="0.023">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.5.1+cu124" time="0.035">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.5.1+cu124" time="0.022">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.6.0+cu124" time="0.026">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.6.0+cu124" time="0.042">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.7.1+cu126" time="0.069">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.7.1+cu126" time="0.053">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.8.0+cu128" time="0.034">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.8.0+cu128" time="0.063">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.9.1+cu128" time="0.019">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.9.1+cu128" time="0.018">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.10.0+cu128" time="0.031">
      <system-out>fail: ValueError: batch_norm eps must be positive, but got 0
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.10.0+cu128" time="0.027">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.11.0+cu130" time="0.048">
      <system-out>fail: ValueError: batch_norm eps must be positive, but got 0
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.11.0+cu130" time="0.050">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.12.1+cu130" time="0.032">
      <system-out>fail: ValueError: batch_norm eps must be positive during training, but got 0
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.12.1+cu130" time="0.037">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.13.0+cu130" time="0.030">
      <system-out>fail: ValueError: batch_norm eps must be positive during training, but got 0
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.13.0+cu130" time="0.023">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.14.1+cu130" time="0.031">
      <system-out>fail: ValueError: batch_norm eps must be positive during training, but got 0
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.14.1+cu130" time="0.025">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.15.0+cu132" time="0.029">
      <system-out>fail: ValueError: batch_norm eps must be positive during training, but got 0
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.15.0+cu132" time="0.025">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="original on 2.16.0+cu132" time="0.024">
      <system-out>fail: ValueError: batch_norm eps must be positive during training, but got 0
</system-out>
    </testcase>
    <testcase classname="batch_norm_zero_eps" name="portable on 2.16.0+cu132" time="0.022">
      <system-out>pass
[-1.0, 1.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="sampler_data_source_removed" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="sampler_data_source_removed" name="original on 1.4.0+cu101" time="0.012">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 1.4.0+cu101" time="0.012">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 1.5.1+cu102" time="0.007">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 1.5.1+cu102" time="0.007">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 1.6.0+cu102" time="0.014">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 1.6.0+cu102" time="0.031">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 1.7.1+cu102" time="0.014">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 1.8.1+cu102" time="0.014">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 1.8.1+cu102" time="0.014">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 1.9.1+cu102" time="0.017">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 1.9.1+cu102" time="0.023">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 1.10.2+cu102" time="0.027">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 1.10.2+cu102" time="0.054">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 1.11.0+cu102" time="0.025">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 1.11.0+cu102" time="0.037">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 1.12.1+cu102" time="0.013">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 1.12.1+cu102" time="0.007">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 1.13.1+cu117" time="0.027">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 1.13.1+cu117" time="0.036">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.0.1+cu117" time="0.012">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.0.1+cu117" time="0.009">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.1.2+cu121" time="0.034">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.1.2+cu121" time="0.038">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.2.2+cu121" time="0.021">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.2.2+cu121" time="0.016">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.3.1+cu121" time="0.053">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.3.1+cu121" time="0.019">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.4.1+cu121" time="0.019">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.4.1+cu121" time="0.017">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.5.1+cu124" time="0.033">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.5.1+cu124" time="0.012">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.6.0+cu124" time="0.029">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.6.0+cu124" time="0.020">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.7.1+cu126" time="0.040">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.7.1+cu126" time="0.046">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.8.0+cu128" time="0.035">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.8.0+cu128" time="0.041">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.9.1+cu128" time="0.016">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.9.1+cu128" time="0.032">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.10.0+cu128" time="0.026">
      <system-out>fail: TypeError: __init__() takes exactly one argument (the instance to initialize)
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.10.0+cu128" time="0.021">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.11.0+cu130" time="0.041">
      <system-out>fail: TypeError: __init__() takes exactly one argument (the instance to initialize)
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.11.0+cu130" time="0.056">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.12.1+cu130" time="0.045">
      <system-out>fail: TypeError: __init__() takes exactly one argument (the instance to initialize)
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.12.1+cu130" time="0.033">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.13.0+cu130" time="0.020">
      <system-out>fail: TypeError: __init__() takes exactly one argument (the instance to initialize)
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.13.0+cu130" time="0.017">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.14.1+cu130" time="0.039">
      <system-out>fail: TypeError: __init__() takes exactly one argument (the instance to initialize)
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.14.1+cu130" time="0.018">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.15.0+cu132" time="0.032">
      <system-out>fail: TypeError: __init__() takes exactly one argument (the instance to initialize)
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.15.0+cu132" time="0.019">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="original on 2.16.0+cu132" time="0.019">
      <system-out>fail: TypeError: __init__() takes exactly one argument (the instance to initialize)
</system-out>
    </testcase>
    <testcase classname="sampler_data_source_removed" name="portable on 2.16.0+cu132" time="0.021">
      <system-out>pass
[2, 1, 0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="export_for_training_removed" timestamp="2027-01-01T22:01:13" tests="39" failures="0" errors="0" skipped="0">
    <testcase classname="export_for_training_removed" name="original on 1.4.0+cu101" time="0.013">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 1.5.1+cu102" time="0.008">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 1.6.0+cu102" time="0.017">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 1.7.1+cu102" time="0.015">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 1.8.1+cu102" time="0.016">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 1.9.1+cu102" time="0.022">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 1.10.2+cu102" time="0.019">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 1.11.0+cu102" time="0.027">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 1.12.1+cu102" time="0.008">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 1.13.1+cu117" time="0.023">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.0.1+cu117" time="0.011">
      <system-out>fail: ModuleNotFoundError: No module named 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.1.2+cu121" time="0.030">
      <system-out>fail: ImportError: cannot import name 'export_for_training' from 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.2.2+cu121" time="0.023">
      <system-out>fail: ImportError: cannot import name 'export_for_training' from 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.3.1+cu121" time="0.027">
      <system-out>fail: ImportError: cannot import name 'export_for_training' from 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.4.1+cu121" time="0.033">
      <system-out>fail: ImportError: cannot import name 'export_for_training' from 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.5.1+cu124" time="0.023">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="portable on 2.5.1+cu124" time="0.021">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.6.0+cu124" time="0.033">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="portable on 2.6.0+cu124" time="0.036">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.7.1+cu126" time="0.048">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="portable on 2.7.1+cu126" time="0.036">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.8.0+cu128" time="0.028">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="portable on 2.8.0+cu128" time="0.035">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.9.1+cu128" time="0.030">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="portable on 2.9.1+cu128" time="0.027">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.10.0+cu128" time="0.022">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="portable on 2.10.0+cu128" time="0.020">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.11.0+cu130" time="0.041">
      <system-out>fail: ImportError: cannot import name 'export_for_training' from 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="portable on 2.11.0+cu130" time="0.032">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.12.1+cu130" time="0.024">
      <system-out>fail: ImportError: cannot import name 'export_for_training' from 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="portable on 2.12.1+cu130" time="0.028">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.13.0+cu130" time="0.017">
      <system-out>fail: ImportError: cannot import name 'export_for_training' from 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="portable on 2.13.0+cu130" time="0.022">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.14.1+cu130" time="0.024">
      <system-out>fail: ImportError: cannot import name 'export_for_training' from 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="portable on 2.14.1+cu130" time="0.031">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.15.0+cu132" time="0.023">
      <system-out>fail: ImportError: cannot import name 'export_for_training' from 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="portable on 2.15.0+cu132" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="original on 2.16.0+cu132" time="0.019">
      <system-out>fail: ImportError: cannot import name 'export_for_training' from 'torch.export'
</system-out>
    </testcase>
    <testcase classname="export_for_training_removed" name="portable on 2.16.0+cu132" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="hub_asks_for_trust" timestamp="2027-01-01T22:01:13" tests="27" failures="0" errors="0" skipped="0">
    <testcase classname="hub_asks_for_trust" name="original on 1.4.0+cu101" time="0.011">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 1.5.1+cu102" time="0.007">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 1.6.0+cu102" time="0.015">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 1.7.1+cu102" time="0.014">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 1.8.1+cu102" time="0.014">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 1.9.1+cu102" time="0.018">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 1.10.2+cu102" time="0.038">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 1.11.0+cu102" time="0.031">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 1.12.1+cu102" time="0.007">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 1.13.1+cu117" time="0.021">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.0.1+cu117" time="0.027">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.1.2+cu121" time="0.031">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.2.2+cu121" time="0.019">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.3.1+cu121" time="0.016">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.4.1+cu121" time="0.028">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.5.1+cu124" time="0.016">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.6.0+cu124" time="0.031">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.7.1+cu126" time="0.032">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.8.0+cu128" time="0.051">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.9.1+cu128" time="0.050">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.10.0+cu128" time="0.022">
      <system-out>pass
runs it
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.11.0+cu130" time="0.032">
      <system-out>pass
asks
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.12.1+cu130" time="0.027">
      <system-out>pass
asks
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.13.0+cu130" time="0.025">
      <system-out>pass
asks
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.14.1+cu130" time="0.015">
      <system-out>pass
asks
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.15.0+cu132" time="0.013">
      <system-out>pass
asks
</system-out>
    </testcase>
    <testcase classname="hub_asks_for_trust" name="original on 2.16.0+cu132" time="0.018">
      <system-out>pass
asks
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="seeded_trunc_normal" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="seeded_trunc_normal" name="original on 1.4.0+cu101" time="0.014">
      <system-out>fail: AttributeError: module 'torch.nn.init' has no attribute 'trunc_normal_'
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 1.4.0+cu101" time="0.018">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 1.5.1+cu102" time="0.010">
      <system-out>fail: AttributeError: module 'torch.nn.init' has no attribute 'trunc_normal_'
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 1.5.1+cu102" time="0.009">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 1.6.0+cu102" time="0.032">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 1.6.0+cu102" time="0.017">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 1.7.1+cu102" time="0.019">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 1.7.1+cu102" time="0.018">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 1.8.1+cu102" time="0.019">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 1.8.1+cu102" time="0.013">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 1.9.1+cu102" time="0.033">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 1.9.1+cu102" time="0.030">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 1.10.2+cu102" time="0.046">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 1.10.2+cu102" time="0.038">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 1.11.0+cu102" time="0.027">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 1.11.0+cu102" time="0.037">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 1.12.1+cu102" time="0.011">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 1.12.1+cu102" time="0.011">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 1.13.1+cu117" time="0.063">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 1.13.1+cu117" time="0.044">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.0.1+cu117" time="0.047">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.0.1+cu117" time="0.046">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.1.2+cu121" time="0.043">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.1.2+cu121" time="0.051">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.2.2+cu121" time="0.026">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.2.2+cu121" time="0.020">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.3.1+cu121" time="0.058">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.3.1+cu121" time="0.026">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.4.1+cu121" time="0.030">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.4.1+cu121" time="0.035">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.5.1+cu124" time="0.026">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.5.1+cu124" time="0.025">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.6.0+cu124" time="0.055">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.6.0+cu124" time="0.044">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.7.1+cu126" time="0.053">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.7.1+cu126" time="0.059">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.8.0+cu128" time="0.054">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.8.0+cu128" time="0.057">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.9.1+cu128" time="0.041">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.9.1+cu128" time="0.058">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.10.0+cu128" time="0.041">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.10.0+cu128" time="0.075">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.11.0+cu130" time="0.047">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.11.0+cu130" time="0.021">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.12.1+cu130" time="0.072">
      <system-out>pass
[1.54, -0.29, -1.4]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.12.1+cu130" time="0.055">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.13.0+cu130" time="0.034">
      <system-out>pass
[1.54, -0.29, -1.4]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.13.0+cu130" time="0.031">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.14.1+cu130" time="0.025">
      <system-out>pass
[1.54, -0.29, -1.4]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.14.1+cu130" time="0.038">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.15.0+cu132" time="0.018">
      <system-out>pass
[1.54, -0.29, -1.4]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.15.0+cu132" time="0.017">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="original on 2.16.0+cu132" time="0.028">
      <system-out>pass
[1.54, -0.29, -1.4]
</system-out>
    </testcase>
    <testcase classname="seeded_trunc_normal" name="portable on 2.16.0+cu132" time="0.027">
      <system-out>pass
[-0.01, 0.69, -1.24]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="named_tensors_removed" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="named_tensors_removed" name="original on 1.4.0+cu101" time="0.014">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 1.4.0+cu101" time="0.011">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 1.5.1+cu102" time="0.008">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 1.5.1+cu102" time="0.008">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 1.6.0+cu102" time="0.022">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 1.6.0+cu102" time="0.018">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 1.7.1+cu102" time="0.017">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 1.7.1+cu102" time="0.015">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 1.8.1+cu102" time="0.017">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 1.8.1+cu102" time="0.015">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 1.9.1+cu102" time="0.017">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 1.9.1+cu102" time="0.010">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 1.10.2+cu102" time="0.020">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 1.10.2+cu102" time="0.030">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 1.11.0+cu102" time="0.027">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 1.11.0+cu102" time="0.028">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 1.12.1+cu102" time="0.021">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 1.12.1+cu102" time="0.013">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 1.13.1+cu117" time="0.031">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 1.13.1+cu117" time="0.023">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.0.1+cu117" time="0.037">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.0.1+cu117" time="0.029">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.1.2+cu121" time="0.047">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.1.2+cu121" time="0.030">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.2.2+cu121" time="0.025">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.2.2+cu121" time="0.022">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.3.1+cu121" time="0.050">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.3.1+cu121" time="0.031">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.4.1+cu121" time="0.036">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.4.1+cu121" time="0.040">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.5.1+cu124" time="0.035">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.5.1+cu124" time="0.020">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.6.0+cu124" time="0.036">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.6.0+cu124" time="0.026">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.7.1+cu126" time="0.055">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.7.1+cu126" time="0.042">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.8.0+cu128" time="0.059">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.8.0+cu128" time="0.052">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.9.1+cu128" time="0.044">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.9.1+cu128" time="0.035">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.10.0+cu128" time="0.032">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.10.0+cu128" time="0.058">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.11.0+cu130" time="0.034">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.11.0+cu130" time="0.044">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.12.1+cu130" time="0.041">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.12.1+cu130" time="0.031">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.13.0+cu130" time="0.046">
      <system-out>fail: AttributeError: 'Tensor' object has no attribute 'refine_names'
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.13.0+cu130" time="0.053">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.14.1+cu130" time="0.039">
      <system-out>fail: AttributeError: 'Tensor' object has no attribute 'refine_names'
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.14.1+cu130" time="0.031">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.15.0+cu132" time="0.019">
      <system-out>fail: AttributeError: 'Tensor' object has no attribute 'refine_names'
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.15.0+cu132" time="0.014">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="original on 2.16.0+cu132" time="0.024">
      <system-out>fail: AttributeError: 'Tensor' object has no attribute 'refine_names'
</system-out>
    </testcase>
    <testcase classname="named_tensors_removed" name="portable on 2.16.0+cu132" time="0.027">
      <system-out>pass
[3.0, 3.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="quantized_tensors_deprecated" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="quantized_tensors_deprecated" name="original on 1.4.0+cu101" time="0.011">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 1.4.0+cu101" time="0.010">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 1.5.1+cu102" time="0.011">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 1.6.0+cu102" time="0.015">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 1.6.0+cu102" time="0.012">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 1.7.1+cu102" time="0.025">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 1.7.1+cu102" time="0.015">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 1.8.1+cu102" time="0.014">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 1.8.1+cu102" time="0.014">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 1.9.1+cu102" time="0.011">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 1.9.1+cu102" time="0.011">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 1.10.2+cu102" time="0.030">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 1.10.2+cu102" time="0.023">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 1.11.0+cu102" time="0.020">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 1.11.0+cu102" time="0.016">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 1.12.1+cu102" time="0.011">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 1.12.1+cu102" time="0.010">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 1.13.1+cu117" time="0.037">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 1.13.1+cu117" time="0.023">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.0.1+cu117" time="0.032">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.0.1+cu117" time="0.017">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.1.2+cu121" time="0.043">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.1.2+cu121" time="0.044">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.2.2+cu121" time="0.021">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.2.2+cu121" time="0.021">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.3.1+cu121" time="0.025">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.3.1+cu121" time="0.019">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.4.1+cu121" time="0.059">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.4.1+cu121" time="0.038">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.5.1+cu124" time="0.035">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.5.1+cu124" time="0.021">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.6.0+cu124" time="0.024">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.6.0+cu124" time="0.034">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.7.1+cu126" time="0.050">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.7.1+cu126" time="0.041">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.8.0+cu128" time="0.061">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.8.0+cu128" time="0.024">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.9.1+cu128" time="0.061">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.9.1+cu128" time="0.039">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.10.0+cu128" time="0.028">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.10.0+cu128" time="0.022">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.11.0+cu130" time="0.057">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.11.0+cu130" time="0.049">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.12.1+cu130" time="0.056">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.12.1+cu130" time="0.022">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.13.0+cu130" time="0.028">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.13.0+cu130" time="0.019">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.14.1+cu130" time="0.041">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.14.1+cu130" time="0.016">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.15.0+cu132" time="0.023">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.15.0+cu132" time="0.017">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="original on 2.16.0+cu132" time="0.021">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
    <testcase classname="quantized_tensors_deprecated" name="portable on 2.16.0+cu132" time="0.019">
      <system-out>pass
[2, 4]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="sequential_lr_empty_warmup" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="sequential_lr_empty_warmup" name="original on 1.4.0+cu101" time="0.019">
      <system-out>fail: ImportError: cannot import name 'LinearLR' from 'torch.optim.lr_scheduler'
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 1.4.0+cu101" time="0.020">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 1.5.1+cu102" time="0.012">
      <system-out>fail: ImportError: cannot import name 'LinearLR' from 'torch.optim.lr_scheduler'
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 1.5.1+cu102" time="0.016">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 1.6.0+cu102" time="0.023">
      <system-out>fail: ImportError: cannot import name 'LinearLR' from 'torch.optim.lr_scheduler'
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 1.6.0+cu102" time="0.013">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 1.7.1+cu102" time="0.014">
      <system-out>fail: ImportError: cannot import name 'LinearLR' from 'torch.optim.lr_scheduler'
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 1.7.1+cu102" time="0.015">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 1.8.1+cu102" time="0.014">
      <system-out>fail: ImportError: cannot import name 'LinearLR' from 'torch.optim.lr_scheduler'
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 1.8.1+cu102" time="0.014">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 1.9.1+cu102" time="0.022">
      <system-out>fail: ImportError: cannot import name 'LinearLR' from 'torch.optim.lr_scheduler'
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 1.9.1+cu102" time="0.028">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 1.10.2+cu102" time="0.024">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 1.10.2+cu102" time="0.024">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 1.11.0+cu102" time="0.029">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 1.11.0+cu102" time="0.027">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 1.12.1+cu102" time="0.017">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 1.12.1+cu102" time="0.015">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 1.13.1+cu117" time="0.026">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 1.13.1+cu117" time="0.034">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.0.1+cu117" time="0.046">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.0.1+cu117" time="0.046">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.1.2+cu121" time="0.038">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.1.2+cu121" time="0.040">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.2.2+cu121" time="0.025">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.2.2+cu121" time="0.024">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.3.1+cu121" time="0.043">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.3.1+cu121" time="0.046">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.4.1+cu121" time="0.065">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.4.1+cu121" time="0.062">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.5.1+cu124" time="0.021">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.5.1+cu124" time="0.017">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.6.0+cu124" time="0.024">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.6.0+cu124" time="0.029">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.7.1+cu126" time="0.067">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.7.1+cu126" time="0.025">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.8.0+cu128" time="0.029">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.8.0+cu128" time="0.042">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.9.1+cu128" time="0.038">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.9.1+cu128" time="0.029">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.10.0+cu128" time="0.019">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.10.0+cu128" time="0.019">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.11.0+cu130" time="0.021">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.11.0+cu130" time="0.019">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.12.1+cu130" time="0.031">
      <system-out>pass
0.25
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.13.0+cu130" time="0.023">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.13.0+cu130" time="0.021">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.14.1+cu130" time="0.030">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.14.1+cu130" time="0.027">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.15.0+cu132" time="0.018">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.15.0+cu132" time="0.021">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="original on 2.16.0+cu132" time="0.025">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="sequential_lr_empty_warmup" name="portable on 2.16.0+cu132" time="0.026">
      <system-out>pass
1.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="cholesky_removed" timestamp="2027-01-01T22:01:13" tests="50" failures="0" errors="0" skipped="0">
    <testcase classname="cholesky_removed" name="original on 1.4.0+cu101" time="0.012">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 1.6.0+cu102" time="0.016">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 1.7.1+cu102" time="0.023">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 1.8.1+cu102" time="0.021">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 1.8.1+cu102" time="0.019">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 1.9.1+cu102" time="0.011">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 1.9.1+cu102" time="0.009">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 1.10.2+cu102" time="0.034">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 1.10.2+cu102" time="0.020">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 1.11.0+cu102" time="0.029">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 1.11.0+cu102" time="0.024">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 1.12.1+cu102" time="0.010">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 1.12.1+cu102" time="0.009">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 1.13.1+cu117" time="0.026">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 1.13.1+cu117" time="0.031">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.0.1+cu117" time="0.020">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.0.1+cu117" time="0.027">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.1.2+cu121" time="0.043">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.1.2+cu121" time="0.036">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.2.2+cu121" time="0.024">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.2.2+cu121" time="0.031">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.3.1+cu121" time="0.023">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.3.1+cu121" time="0.025">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.4.1+cu121" time="0.049">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.4.1+cu121" time="0.040">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.5.1+cu124" time="0.023">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.5.1+cu124" time="0.034">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.6.0+cu124" time="0.027">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.6.0+cu124" time="0.017">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.7.1+cu126" time="0.061">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.7.1+cu126" time="0.068">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.8.0+cu128" time="0.058">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.8.0+cu128" time="0.032">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.9.1+cu128" time="0.046">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.9.1+cu128" time="0.052">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.10.0+cu128" time="0.016">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.10.0+cu128" time="0.018">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.11.0+cu130" time="0.050">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.11.0+cu130" time="0.034">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.12.1+cu130" time="0.031">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.12.1+cu130" time="0.028">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.13.0+cu130" time="0.025">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.13.0+cu130" time="0.018">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.14.1+cu130" time="0.019">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.cholesky` is deprecated in favor of `torch.linalg.cholesky`
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.14.1+cu130" time="0.019">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.15.0+cu132" time="0.027">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.cholesky` is deprecated in favor of `torch.linalg.cholesky`
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.15.0+cu132" time="0.027">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="original on 2.16.0+cu132" time="0.021">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.cholesky` is deprecated in favor of `torch.linalg.cholesky`
</system-out>
    </testcase>
    <testcase classname="cholesky_removed" name="portable on 2.16.0+cu132" time="0.021">
      <system-out>pass
[[2.0, 0.0], [0.0, 2.0]]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="clamp_gradient_at_bound" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="clamp_gradient_at_bound" name="original on 1.4.0+cu101" time="0.018">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 1.4.0+cu101" time="0.021">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 1.5.1+cu102" time="0.013">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 1.5.1+cu102" time="0.014">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 1.6.0+cu102" time="0.019">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 1.6.0+cu102" time="0.018">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 1.7.1+cu102" time="0.022">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 1.7.1+cu102" time="0.018">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 1.8.1+cu102" time="0.019">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 1.9.1+cu102" time="0.015">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 1.9.1+cu102" time="0.012">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 1.10.2+cu102" time="0.025">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 1.10.2+cu102" time="0.025">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 1.11.0+cu102" time="0.036">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 1.11.0+cu102" time="0.029">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 1.12.1+cu102" time="0.011">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 1.12.1+cu102" time="0.012">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 1.13.1+cu117" time="0.037">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 1.13.1+cu117" time="0.035">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.0.1+cu117" time="0.023">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.0.1+cu117" time="0.028">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.1.2+cu121" time="0.041">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.1.2+cu121" time="0.049">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.2.2+cu121" time="0.027">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.2.2+cu121" time="0.024">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.3.1+cu121" time="0.018">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.3.1+cu121" time="0.055">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.4.1+cu121" time="0.048">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.4.1+cu121" time="0.041">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.5.1+cu124" time="0.041">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.5.1+cu124" time="0.030">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.6.0+cu124" time="0.017">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.6.0+cu124" time="0.019">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.7.1+cu126" time="0.051">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.7.1+cu126" time="0.072">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.8.0+cu128" time="0.042">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.8.0+cu128" time="0.072">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.9.1+cu128" time="0.056">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.9.1+cu128" time="0.049">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.10.0+cu128" time="0.023">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.10.0+cu128" time="0.022">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.11.0+cu130" time="0.047">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.11.0+cu130" time="0.026">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.12.1+cu130" time="0.038">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.12.1+cu130" time="0.036">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.13.0+cu130" time="0.020">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.13.0+cu130" time="0.019">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.14.1+cu130" time="0.019">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.14.1+cu130" time="0.021">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.15.0+cu132" time="0.021">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.15.0+cu132" time="0.020">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="original on 2.16.0+cu132" time="0.028">
      <system-out>pass
[0.0, 1.0, 0.0]
</system-out>
    </testcase>
    <testcase classname="clamp_gradient_at_bound" name="portable on 2.16.0+cu132" time="0.032">
      <system-out>pass
[1.0, 1.0, 1.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="profiler_use_cuda_removed" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="profiler_use_cuda_removed" name="original on 1.4.0+cu101" time="0.017">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 1.4.0+cu101" time="0.029">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 1.5.1+cu102" time="0.012">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 1.5.1+cu102" time="0.012">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 1.6.0+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 1.6.0+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 1.7.1+cu102" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 1.8.1+cu102" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 1.9.1+cu102" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 1.9.1+cu102" time="0.013">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 1.10.2+cu102" time="0.022">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 1.10.2+cu102" time="0.032">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 1.11.0+cu102" time="0.014">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 1.11.0+cu102" time="0.019">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 1.12.1+cu102" time="0.012">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 1.12.1+cu102" time="0.012">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 1.13.1+cu117" time="0.051">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 1.13.1+cu117" time="0.039">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.0.1+cu117" time="0.055">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.0.1+cu117" time="0.029">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.1.2+cu121" time="1.500">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.1.2+cu121" time="0.636">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.2.2+cu121" time="0.028">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.2.2+cu121" time="0.031">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.3.1+cu121" time="0.033">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.3.1+cu121" time="0.024">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.4.1+cu121" time="0.018">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.4.1+cu121" time="0.022">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.5.1+cu124" time="0.052">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.5.1+cu124" time="0.038">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.6.0+cu124" time="0.025">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.6.0+cu124" time="0.033">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.7.1+cu126" time="0.070">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.7.1+cu126" time="0.074">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.8.0+cu128" time="0.092">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.8.0+cu128" time="0.082">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.9.1+cu128" time="0.058">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.9.1+cu128" time="0.050">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.10.0+cu128" time="0.029">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.10.0+cu128" time="0.036">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.11.0+cu130" time="0.043">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.11.0+cu130" time="0.053">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.12.1+cu130" time="0.050">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.12.1+cu130" time="0.024">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.13.0+cu130" time="0.030">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.13.0+cu130" time="0.031">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.14.1+cu130" time="0.024">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'use'
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.14.1+cu130" time="0.045">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.15.0+cu132" time="0.014">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'use'
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.15.0+cu132" time="0.022">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="original on 2.16.0+cu132" time="0.023">
      <system-out>fail: TypeError: __init__() got an unexpected keyword argument 'use'
</system-out>
    </testcase>
    <testcase classname="profiler_use_cuda_removed" name="portable on 2.16.0+cu132" time="0.029">
      <system-out>pass
True
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="qr_removed" timestamp="2027-01-01T22:01:13" tests="50" failures="0" errors="0" skipped="0">
    <testcase classname="qr_removed" name="original on 1.4.0+cu101" time="0.015">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 1.5.1+cu102" time="0.011">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 1.6.0+cu102" time="0.022">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 1.7.1+cu102" time="0.009">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 1.8.1+cu102" time="0.014">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 1.9.1+cu102" time="0.012">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 1.9.1+cu102" time="0.028">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 1.10.2+cu102" time="0.038">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 1.10.2+cu102" time="0.021">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 1.11.0+cu102" time="0.014">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 1.11.0+cu102" time="0.022">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 1.12.1+cu102" time="0.010">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 1.12.1+cu102" time="0.014">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 1.13.1+cu117" time="0.037">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 1.13.1+cu117" time="0.028">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.0.1+cu117" time="0.028">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.0.1+cu117" time="0.021">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.1.2+cu121" time="0.023">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.1.2+cu121" time="0.026">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.2.2+cu121" time="0.023">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.2.2+cu121" time="0.026">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.3.1+cu121" time="0.025">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.3.1+cu121" time="0.035">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.4.1+cu121" time="0.047">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.4.1+cu121" time="0.047">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.5.1+cu124" time="0.039">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.5.1+cu124" time="0.035">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.6.0+cu124" time="0.030">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.6.0+cu124" time="0.036">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.7.1+cu126" time="0.061">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.7.1+cu126" time="0.064">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.8.0+cu128" time="0.074">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.8.0+cu128" time="0.063">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.9.1+cu128" time="0.025">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.9.1+cu128" time="0.032">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.10.0+cu128" time="0.027">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.10.0+cu128" time="0.022">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.11.0+cu130" time="0.028">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.11.0+cu130" time="0.033">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.12.1+cu130" time="0.028">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.12.1+cu130" time="0.046">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.13.0+cu130" time="0.027">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.13.0+cu130" time="0.018">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.14.1+cu130" time="0.021">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.qr` is deprecated in favor of `torch.linalg.qr` and the boolean parameter `some` has been replaced with a string parameter `mode`
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.14.1+cu130" time="0.018">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.15.0+cu132" time="0.024">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.qr` is deprecated in favor of `torch.linalg.qr` and the boolean parameter `some` has been replaced with a string parameter `mode`
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.15.0+cu132" time="0.015">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="original on 2.16.0+cu132" time="0.026">
      <system-out>fail: RuntimeError: This function was deprecated since version N and is now removed. `torch.qr` is deprecated in favor of `torch.linalg.qr` and the boolean parameter `some` has been replaced with a string parameter `mode`
</system-out>
    </testcase>
    <testcase classname="qr_removed" name="portable on 2.16.0+cu132" time="0.034">
      <system-out>pass
[3, 2] [2, 2]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="clamp_bound_outside_dtype" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="clamp_bound_outside_dtype" name="original on 1.4.0+cu101" time="0.015">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 1.4.0+cu101" time="0.015">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 1.5.1+cu102" time="0.009">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 1.5.1+cu102" time="0.011">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 1.6.0+cu102" time="0.015">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 1.6.0+cu102" time="0.014">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 1.7.1+cu102" time="0.018">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 1.7.1+cu102" time="0.015">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 1.8.1+cu102" time="0.014">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 1.8.1+cu102" time="0.014">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 1.9.1+cu102" time="0.032">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 1.9.1+cu102" time="0.022">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 1.10.2+cu102" time="0.024">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 1.10.2+cu102" time="0.011">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 1.11.0+cu102" time="0.021">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 1.11.0+cu102" time="0.032">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 1.12.1+cu102" time="0.010">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 1.12.1+cu102" time="0.011">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 1.13.1+cu117" time="0.025">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 1.13.1+cu117" time="0.036">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.0.1+cu117" time="0.021">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.0.1+cu117" time="0.028">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.1.2+cu121" time="0.023">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.1.2+cu121" time="0.017">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.2.2+cu121" time="0.020">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.2.2+cu121" time="0.021">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.3.1+cu121" time="0.032">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.3.1+cu121" time="0.052">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.4.1+cu121" time="0.042">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.4.1+cu121" time="0.043">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.5.1+cu124" time="0.031">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.5.1+cu124" time="0.035">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.6.0+cu124" time="0.028">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.6.0+cu124" time="0.016">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.7.1+cu126" time="0.048">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.7.1+cu126" time="0.051">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.8.0+cu128" time="0.070">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.8.0+cu128" time="0.093">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.9.1+cu128" time="0.044">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.9.1+cu128" time="0.047">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.10.0+cu128" time="0.021">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.10.0+cu128" time="0.022">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.11.0+cu130" time="0.062">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.11.0+cu130" time="0.030">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.12.1+cu130" time="0.021">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.12.1+cu130" time="0.034">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.13.0+cu130" time="0.022">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.13.0+cu130" time="0.019">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.14.1+cu130" time="0.022">
      <system-out>pass
[255, 255]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.14.1+cu130" time="0.017">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.15.0+cu132" time="0.020">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.15.0+cu132" time="0.021">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="original on 2.16.0+cu132" time="0.021">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
    <testcase classname="clamp_bound_outside_dtype" name="portable on 2.16.0+cu132" time="0.021">
      <system-out>pass
[0, 200]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="optimizer_parameter_set" timestamp="2027-01-01T22:01:13" tests="54" failures="0" errors="0" skipped="0">
    <testcase classname="optimizer_parameter_set" name="original on 1.4.0+cu101" time="0.019">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 1.4.0+cu101" time="0.021">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 1.5.1+cu102" time="0.013">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 1.5.1+cu102" time="0.012">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 1.6.0+cu102" time="0.011">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 1.6.0+cu102" time="0.013">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 1.7.1+cu102" time="0.015">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 1.7.1+cu102" time="0.014">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 1.8.1+cu102" time="0.015">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 1.8.1+cu102" time="0.015">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 1.9.1+cu102" time="0.035">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 1.9.1+cu102" time="0.031">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 1.10.2+cu102" time="0.030">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 1.10.2+cu102" time="0.024">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 1.11.0+cu102" time="0.029">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 1.11.0+cu102" time="0.026">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 1.12.1+cu102" time="0.013">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 1.12.1+cu102" time="0.011">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 1.13.1+cu117" time="0.026">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 1.13.1+cu117" time="0.042">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.0.1+cu117" time="0.038">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.0.1+cu117" time="0.042">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.1.2+cu121" time="0.028">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.1.2+cu121" time="0.039">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.2.2+cu121" time="0.023">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.2.2+cu121" time="0.024">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.3.1+cu121" time="0.033">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.3.1+cu121" time="0.025">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.4.1+cu121" time="0.029">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.4.1+cu121" time="0.026">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.5.1+cu124" time="0.016">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.5.1+cu124" time="0.022">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.6.0+cu124" time="0.024">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.6.0+cu124" time="0.024">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.7.1+cu126" time="0.049">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.7.1+cu126" time="0.025">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.8.0+cu128" time="0.034">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.8.0+cu128" time="0.026">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.9.1+cu128" time="0.037">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.9.1+cu128" time="0.022">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.10.0+cu128" time="0.021">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.10.0+cu128" time="0.018">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.11.0+cu130" time="0.020">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.11.0+cu130" time="0.020">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.12.1+cu130" time="0.035">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.12.1+cu130" time="0.032">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.13.0+cu130" time="0.019">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.13.0+cu130" time="0.019">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.14.1+cu130" time="0.026">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.14.1+cu130" time="0.026">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.15.0+cu132" time="0.018">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.15.0+cu132" time="0.028">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="original on 2.16.0+cu132" time="0.026">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="optimizer_parameter_set" name="portable on 2.16.0+cu132" time="0.024">
      <system-out>pass
1
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="load_legacy_format" timestamp="2027-01-01T22:01:13" tests="45" failures="0" errors="0" skipped="0">
    <testcase classname="load_legacy_format" name="original on 1.4.0+cu101" time="0.018">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 1.5.1+cu102" time="0.013">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 1.6.0+cu102" time="0.016">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 1.7.1+cu102" time="0.017">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 1.8.1+cu102" time="0.016">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 1.9.1+cu102" time="0.039">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 1.10.2+cu102" time="0.009">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 1.11.0+cu102" time="0.033">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 1.12.1+cu102" time="0.012">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 1.13.1+cu117" time="0.036">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 1.13.1+cu117" time="0.044">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.0.1+cu117" time="0.033">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.0.1+cu117" time="0.032">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.1.2+cu121" time="0.023">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.1.2+cu121" time="0.020">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.2.2+cu121" time="0.023">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.2.2+cu121" time="0.024">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.3.1+cu121" time="0.037">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.3.1+cu121" time="0.057">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.4.1+cu121" time="0.047">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.4.1+cu121" time="0.054">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.5.1+cu124" time="0.055">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.5.1+cu124" time="0.035">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.6.0+cu124" time="0.023">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.6.0+cu124" time="0.029">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.7.1+cu126" time="0.072">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.7.1+cu126" time="0.070">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.8.0+cu128" time="0.082">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.8.0+cu128" time="0.087">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.9.1+cu128" time="0.046">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.9.1+cu128" time="0.043">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.10.0+cu128" time="0.024">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.10.0+cu128" time="0.021">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.11.0+cu130" time="0.038">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.11.0+cu130" time="0.040">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.12.1+cu130" time="0.029">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.12.1+cu130" time="0.048">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.13.0+cu130" time="0.033">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.13.0+cu130" time="0.031">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.14.1+cu130" time="0.024">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.14.1+cu130" time="0.022">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.15.0+cu132" time="0.029">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.15.0+cu132" time="0.029">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="original on 2.16.0+cu132" time="0.034">
      <system-out>fail: UnpicklingError: Cannot use ``weights_only=True`` with a checkpoint that is not in the zipfile format, such as one saved before PyTorch N or with ``_use_new_zipfile_serialization=False``. If the file is from a trusted source, load it with ``weights_only=False`` and re-save it with ``torch.save``. In
</system-out>
    </testcase>
    <testcase classname="load_legacy_format" name="portable on 2.16.0+cu132" time="0.033">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="torchscript_removed" timestamp="2027-01-01T22:01:13" tests="27" failures="0" errors="0" skipped="0">
    <testcase classname="torchscript_removed" name="original on 1.4.0+cu101" time="0.037">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 1.5.1+cu102" time="0.016">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 1.6.0+cu102" time="0.028">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 1.7.1+cu102" time="0.024">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 1.8.1+cu102" time="0.021">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 1.9.1+cu102" time="0.017">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 1.10.2+cu102" time="0.033">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 1.11.0+cu102" time="0.050">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 1.12.1+cu102" time="0.018">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 1.13.1+cu117" time="0.054">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.0.1+cu117" time="0.029">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.1.2+cu121" time="0.027">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.2.2+cu121" time="0.031">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.3.1+cu121" time="0.023">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.4.1+cu121" time="0.063">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.5.1+cu124" time="0.057">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.6.0+cu124" time="0.055">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.7.1+cu126" time="0.088">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.8.0+cu128" time="0.069">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.9.1+cu128" time="0.081">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.10.0+cu128" time="0.029">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.11.0+cu130" time="0.049">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.12.1+cu130" time="0.046">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.13.0+cu130" time="0.034">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.14.1+cu130" time="0.030">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.15.0+cu132" time="0.037">
      <system-out>pass
[2.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="torchscript_removed" name="original on 2.16.0+cu132" time="0.021">
      <system-out>fail: AttributeError: module 'torch.jit' has no attribute 'trace'
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="numpy_asscalar_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="numpy_asscalar_removed" name="original on numpy 1.22 on 1.4.0+cu101-numpy1.22" time="0.023">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="numpy_asscalar_removed" name="portable on numpy 1.22 on 1.4.0+cu101-numpy1.22" time="0.011">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="numpy_asscalar_removed" name="original on numpy 1.23 on 1.4.0+cu101-numpy1.23" time="0.013">
      <system-out>fail: AttributeError: module 'numpy' has no attribute 'asscalar'
</system-out>
    </testcase>
    <testcase classname="numpy_asscalar_removed" name="portable on numpy 1.23 on 1.4.0+cu101-numpy1.23" time="0.011">
      <system-out>pass
1.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="numpy_aliases_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="numpy_aliases_removed" name="original on numpy 1.23 on 1.4.0+cu101-numpy1.23" time="0.012">
      <system-out>pass
int64 float64
</system-out>
    </testcase>
    <testcase classname="numpy_aliases_removed" name="portable on numpy 1.23 on 1.4.0+cu101-numpy1.23" time="0.013">
      <system-out>pass
int64 float64
</system-out>
    </testcase>
    <testcase classname="numpy_aliases_removed" name="original on numpy 1.24 on 1.4.0+cu101-numpy1.24" time="0.017">
      <system-out>fail: AttributeError: module 'numpy' has no attribute 'int'
</system-out>
    </testcase>
    <testcase classname="numpy_aliases_removed" name="portable on numpy 1.24 on 1.4.0+cu101-numpy1.24" time="0.015">
      <system-out>pass
int64 float64
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="numpy_ragged_arrays" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="numpy_ragged_arrays" name="original on numpy 1.23 on 1.4.0+cu101-numpy1.23" time="0.022">
      <system-out>pass
(2,)
</system-out>
    </testcase>
    <testcase classname="numpy_ragged_arrays" name="portable on numpy 1.23 on 1.4.0+cu101-numpy1.23" time="0.016">
      <system-out>pass
(2,)
</system-out>
    </testcase>
    <testcase classname="numpy_ragged_arrays" name="original on numpy 1.24 on 1.4.0+cu101-numpy1.24" time="0.014">
      <system-out>fail: ValueError: setting an array element with a sequence. The requested array has an inhomogeneous shape after 1 dimensions. The detected shape was (2,) + inhomogeneous part
</system-out>
    </testcase>
    <testcase classname="numpy_ragged_arrays" name="portable on numpy 1.24 on 1.4.0+cu101-numpy1.24" time="0.018">
      <system-out>pass
(2,)
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="numpy_2_names_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="numpy_2_names_removed" name="original on numpy 1.26 on 2.16.0+cu132-numpy1.26" time="0.022">
      <system-out>pass
inf 6
</system-out>
    </testcase>
    <testcase classname="numpy_2_names_removed" name="portable on numpy 1.26 on 2.16.0+cu132-numpy1.26" time="0.032">
      <system-out>pass
inf 6
</system-out>
    </testcase>
    <testcase classname="numpy_2_names_removed" name="original on numpy 2.0 on 2.16.0+cu132-numpy2.0" time="0.025">
      <system-out>fail: AttributeError: `np.Inf` was removed in the NumPy N release. Use `np.inf` instead
</system-out>
    </testcase>
    <testcase classname="numpy_2_names_removed" name="portable on numpy 2.0 on 2.16.0+cu132-numpy2.0" time="0.020">
      <system-out>pass
inf 6
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="numpy_copy_false" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="numpy_copy_false" name="original on numpy 1.26 on 2.16.0+cu132-numpy1.26" time="0.021">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="numpy_copy_false" name="portable on numpy 1.26 on 2.16.0+cu132-numpy1.26" time="0.029">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
    <testcase classname="numpy_copy_false" name="original on numpy 2.0 on 2.16.0+cu132-numpy2.0" time="0.028">
      <system-out>fail: ValueError: Unable to avoid copy while creating an array as requested
</system-out>
    </testcase>
    <testcase classname="numpy_copy_false" name="portable on numpy 2.0 on 2.16.0+cu132-numpy2.0" time="0.019">
      <system-out>pass
[1.0, 2.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="numpy_type_promotion" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="numpy_type_promotion" name="original on numpy 1.26 on 2.16.0+cu132-numpy1.26" time="0.023">
      <system-out>pass
float64 300
</system-out>
    </testcase>
    <testcase classname="numpy_type_promotion" name="portable on numpy 1.26 on 2.16.0+cu132-numpy1.26" time="0.015">
      <system-out>pass
float64 300
</system-out>
    </testcase>
    <testcase classname="numpy_type_promotion" name="original on numpy 2.0 on 2.16.0+cu132-numpy2.0" time="0.018">
      <system-out>pass
float32 44
</system-out>
    </testcase>
    <testcase classname="numpy_type_promotion" name="portable on numpy 2.0 on 2.16.0+cu132-numpy2.0" time="0.018">
      <system-out>pass
float64 300
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="numpy_tostring_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="numpy_tostring_removed" name="original on numpy 2.2 on 2.16.0+cu132-numpy2.2" time="0.038">
      <system-out>pass
[0, 1]
</system-out>
    </testcase>
    <testcase classname="numpy_tostring_removed" name="portable on numpy 2.2 on 2.16.0+cu132-numpy2.2" time="0.025">
      <system-out>pass
[0, 1]
</system-out>
    </testcase>
    <testcase classname="numpy_tostring_removed" name="original on numpy 2.3 on 2.16.0+cu132-numpy2.3" time="0.024">
      <system-out>fail: AttributeError: 'numpy.ndarray' object has no attribute 'tostring'
</system-out>
    </testcase>
    <testcase classname="numpy_tostring_removed" name="portable on numpy 2.3 on 2.16.0+cu132-numpy2.3" time="0.015">
      <system-out>pass
[0, 1]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="numpy_array_as_scalar" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="numpy_array_as_scalar" name="original on numpy 2.3 on 2.16.0+cu132-numpy2.3" time="0.015">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="numpy_array_as_scalar" name="portable on numpy 2.3 on 2.16.0+cu132-numpy2.3" time="0.016">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="numpy_array_as_scalar" name="original on numpy 2.4 on 2.16.0+cu132-numpy2.4" time="0.024">
      <system-out>fail: TypeError: only 0-dimensional arrays can be converted to Python scalars
</system-out>
    </testcase>
    <testcase classname="numpy_array_as_scalar" name="portable on numpy 2.4 on 2.16.0+cu132-numpy2.4" time="0.020">
      <system-out>pass
1.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="numpy_in1d_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="numpy_in1d_removed" name="original on numpy 2.3 on 2.16.0+cu132-numpy2.3" time="0.017">
      <system-out>pass
[False, True]
</system-out>
    </testcase>
    <testcase classname="numpy_in1d_removed" name="portable on numpy 2.3 on 2.16.0+cu132-numpy2.3" time="0.015">
      <system-out>pass
[False, True]
</system-out>
    </testcase>
    <testcase classname="numpy_in1d_removed" name="original on numpy 2.4 on 2.16.0+cu132-numpy2.4" time="0.031">
      <system-out>fail: AttributeError: module 'numpy' has no attribute 'in1d'
</system-out>
    </testcase>
    <testcase classname="numpy_in1d_removed" name="portable on numpy 2.4 on 2.16.0+cu132-numpy2.4" time="0.021">
      <system-out>pass
[False, True]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="pillow_resize_filter" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="pillow_resize_filter" name="original on pillow 6.2 on 1.4.0+cu101-pillow6.2" time="0.058">
      <system-out>pass
[0, 0, 90, 90]
</system-out>
    </testcase>
    <testcase classname="pillow_resize_filter" name="portable on pillow 6.2 on 1.4.0+cu101-pillow6.2" time="0.035">
      <system-out>pass
[0, 0, 90, 90]
</system-out>
    </testcase>
    <testcase classname="pillow_resize_filter" name="original on pillow 7.0 on 1.4.0+cu101-pillow7.0" time="0.084">
      <system-out>pass
[0, 19, 71, 98]
</system-out>
    </testcase>
    <testcase classname="pillow_resize_filter" name="portable on pillow 7.0 on 1.4.0+cu101-pillow7.0" time="0.021">
      <system-out>pass
[0, 0, 90, 90]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="pillow_version_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="pillow_version_removed" name="original on pillow 8.4 on 1.4.0+cu101-pillow8.4" time="0.013">
      <system-out>pass
str
</system-out>
    </testcase>
    <testcase classname="pillow_version_removed" name="portable on pillow 8.4 on 1.4.0+cu101-pillow8.4" time="0.018">
      <system-out>pass
str
</system-out>
    </testcase>
    <testcase classname="pillow_version_removed" name="original on pillow 9.0 on 1.4.0+cu101-pillow9.0" time="0.013">
      <system-out>fail: ImportError: cannot import name 'PILLOW_VERSION' from 'PIL'
</system-out>
    </testcase>
    <testcase classname="pillow_version_removed" name="portable on pillow 9.0 on 1.4.0+cu101-pillow9.0" time="0.010">
      <system-out>pass
str
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="pillow_antialias_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="pillow_antialias_removed" name="original on pillow 9.5 on 1.4.0+cu101-pillow9.5" time="0.071">
      <system-out>pass
(2, 2)
</system-out>
    </testcase>
    <testcase classname="pillow_antialias_removed" name="portable on pillow 9.5 on 1.4.0+cu101-pillow9.5" time="0.040">
      <system-out>pass
(2, 2)
</system-out>
    </testcase>
    <testcase classname="pillow_antialias_removed" name="original on pillow 10.0 on 1.4.0+cu101-pillow10.0" time="0.053">
      <system-out>fail: AttributeError: module 'PIL.Image' has no attribute 'ANTIALIAS'
</system-out>
    </testcase>
    <testcase classname="pillow_antialias_removed" name="portable on pillow 10.0 on 1.4.0+cu101-pillow10.0" time="0.028">
      <system-out>pass
(2, 2)
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="pillow_textsize_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="pillow_textsize_removed" name="original on pillow 9.5 on 1.4.0+cu101-pillow9.5" time="0.086">
      <system-out>pass
(24, 11)
</system-out>
    </testcase>
    <testcase classname="pillow_textsize_removed" name="portable on pillow 9.5 on 1.4.0+cu101-pillow9.5" time="0.066">
      <system-out>pass
(24, 11)
</system-out>
    </testcase>
    <testcase classname="pillow_textsize_removed" name="original on pillow 10.0 on 1.4.0+cu101-pillow10.0" time="0.075">
      <system-out>fail: AttributeError: 'ImageFont' object has no attribute 'getsize'
</system-out>
    </testcase>
    <testcase classname="pillow_textsize_removed" name="portable on pillow 10.0 on 1.4.0+cu101-pillow10.0" time="0.046">
      <system-out>pass
(24, 11)
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="python_async_keyword" timestamp="2027-01-01T22:01:13" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="python_async_keyword" name="original on python 3.7 on 1.4.0+cu101-py3.7" time="0.032">
      <system-out>fail: SyntaxError: invalid syntax (python_async_keyword.py, line 3)
</system-out>
    </testcase>
    <testcase classname="python_async_keyword" name="portable on python 3.7 on 1.4.0+cu101-py3.7" time="0.021">
      <system-out>pass
[1.0]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="python_time_clock_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="python_time_clock_removed" name="original on python 3.7 on 1.4.0+cu101-py3.7" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="python_time_clock_removed" name="portable on python 3.7 on 1.4.0+cu101-py3.7" time="0.032">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="python_time_clock_removed" name="original on python 3.8 on 1.4.0+cu101-py3.8" time="0.024">
      <system-out>fail: AttributeError: module 'time' has no attribute 'clock'
</system-out>
    </testcase>
    <testcase classname="python_time_clock_removed" name="portable on python 3.8 on 1.4.0+cu101-py3.8" time="0.011">
      <system-out>pass
True
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="python_collections_abc" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="python_collections_abc" name="original on python 3.9 on 1.11.0+cu102-py3.9" time="0.029">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="python_collections_abc" name="portable on python 3.9 on 1.11.0+cu102-py3.9" time="0.016">
      <system-out>pass
True
</system-out>
    </testcase>
    <testcase classname="python_collections_abc" name="original on python 3.10 on 1.11.0+cu102-py3.10" time="0.019">
      <system-out>fail: AttributeError: module 'collections' has no attribute 'Iterable'
</system-out>
    </testcase>
    <testcase classname="python_collections_abc" name="portable on python 3.10 on 1.11.0+cu102-py3.10" time="0.013">
      <system-out>pass
True
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="python_dataclass_mutable_default" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="python_dataclass_mutable_default" name="original on python 3.10 on 1.11.0+cu102-py3.10" time="0.015">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="python_dataclass_mutable_default" name="portable on python 3.10 on 1.11.0+cu102-py3.10" time="0.011">
      <system-out>pass
0.1
</system-out>
    </testcase>
    <testcase classname="python_dataclass_mutable_default" name="original on python 3.11 on 2.16.0+cu132-py3.11" time="0.043">
      <system-out>fail: ValueError: mutable default &lt;class '__main__.Optimizer'&gt; for field optimizer is not allowed: use default_factory
</system-out>
    </testcase>
    <testcase classname="python_dataclass_mutable_default" name="portable on python 3.11 on 2.16.0+cu132-py3.11" time="0.018">
      <system-out>pass
0.1
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="python_getargspec_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="python_getargspec_removed" name="original on python 3.10 on 1.11.0+cu102-py3.10" time="0.010">
      <system-out>pass
['x', 'y']
</system-out>
    </testcase>
    <testcase classname="python_getargspec_removed" name="portable on python 3.10 on 1.11.0+cu102-py3.10" time="0.008">
      <system-out>pass
['x', 'y']
</system-out>
    </testcase>
    <testcase classname="python_getargspec_removed" name="original on python 3.11 on 2.16.0+cu132-py3.11" time="0.020">
      <system-out>fail: AttributeError: module 'inspect' has no attribute 'getargspec'
</system-out>
    </testcase>
    <testcase classname="python_getargspec_removed" name="portable on python 3.11 on 2.16.0+cu132-py3.11" time="0.015">
      <system-out>pass
['x', 'y']
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="python_sample_of_a_set" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="python_sample_of_a_set" name="original on python 3.10 on 1.11.0+cu102-py3.10" time="0.014">
      <system-out>pass
[4, 2]
</system-out>
    </testcase>
    <testcase classname="python_sample_of_a_set" name="portable on python 3.10 on 1.11.0+cu102-py3.10" time="0.018">
      <system-out>pass
[4, 2]
</system-out>
    </testcase>
    <testcase classname="python_sample_of_a_set" name="original on python 3.11 on 2.16.0+cu132-py3.11" time="0.019">
      <system-out>fail: TypeError: Population must be a sequence. For dicts or sets, use sorted(d)
</system-out>
    </testcase>
    <testcase classname="python_sample_of_a_set" name="portable on python 3.11 on 2.16.0+cu132-py3.11" time="0.017">
      <system-out>pass
[4, 2]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="python_distutils_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="python_distutils_removed" name="original on python 3.11 on 2.16.0+cu132-py3.11" time="0.026">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="python_distutils_removed" name="portable on python 3.11 on 2.16.0+cu132-py3.11" time="0.020">
      <system-out>pass
1
</system-out>
    </testcase>
    <testcase classname="python_distutils_removed" name="original on python 3.12 on 2.16.0+cu132-py3.12" time="0.040">
      <system-out>fail: ModuleNotFoundError: No module named 'distutils'
</system-out>
    </testcase>
    <testcase classname="python_distutils_removed" name="portable on python 3.12 on 2.16.0+cu132-py3.12" time="0.014">
      <system-out>pass
1
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="python_imp_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="python_imp_removed" name="original on python 3.11 on 2.16.0+cu132-py3.11" time="0.025">
      <system-out>pass
settings
</system-out>
    </testcase>
    <testcase classname="python_imp_removed" name="portable on python 3.11 on 2.16.0+cu132-py3.11" time="0.021">
      <system-out>pass
settings
</system-out>
    </testcase>
    <testcase classname="python_imp_removed" name="original on python 3.12 on 2.16.0+cu132-py3.12" time="0.029">
      <system-out>fail: ModuleNotFoundError: No module named 'imp'
</system-out>
    </testcase>
    <testcase classname="python_imp_removed" name="portable on python 3.12 on 2.16.0+cu132-py3.12" time="0.021">
      <system-out>pass
settings
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="lightning_utilities_removed" timestamp="2027-01-01T22:01:13" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="lightning_utilities_removed" name="original on pytorch-lightning 1.9 on 1.13.1+cu117-pytorch-lightning1.9" time="3.086">
      <system-out>pass
rank_zero_only
</system-out>
    </testcase>
    <testcase classname="lightning_utilities_removed" name="original on pytorch-lightning 2.0 on 1.13.1+cu117-pytorch-lightning2.0" time="2.013">
      <system-out>fail: ModuleNotFoundError: No module named 'pytorch_lightning.utilities.distributed'
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="yaml_load_needs_loader" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="yaml_load_needs_loader" name="original on pyyaml 5.4 on 1.4.0+cu101-pyyaml5.4" time="0.084">
      <system-out>pass
{'rate': 0.1}
</system-out>
    </testcase>
    <testcase classname="yaml_load_needs_loader" name="portable on pyyaml 5.4 on 1.4.0+cu101-pyyaml5.4" time="0.043">
      <system-out>pass
{'rate': 0.1}
</system-out>
    </testcase>
    <testcase classname="yaml_load_needs_loader" name="original on pyyaml 6.0 on 1.4.0+cu101-pyyaml6.0" time="0.128">
      <system-out>fail: TypeError: load() missing 1 required positional argument: 'Loader'
</system-out>
    </testcase>
    <testcase classname="yaml_load_needs_loader" name="portable on pyyaml 6.0 on 1.4.0+cu101-pyyaml6.0" time="0.051">
      <system-out>pass
{'rate': 0.1}
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="skimage_compare_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="skimage_compare_removed" name="original on scikit-image 0.17 on 1.4.0+cu101-scikit-image0.17-numpy-bde1" time="1.802">
      <system-out>pass
0.647
</system-out>
    </testcase>
    <testcase classname="skimage_compare_removed" name="portable on scikit-image 0.17 on 1.4.0+cu101-scikit-image0.17-numpy-bde1" time="0.208">
      <system-out>pass
0.647
</system-out>
    </testcase>
    <testcase classname="skimage_compare_removed" name="original on scikit-image 0.18 on 1.4.0+cu101-scikit-image0.18-numpy-bde1" time="2.075">
      <system-out>fail: ImportError: cannot import name 'compare_ssim' from 'skimage.measure'
</system-out>
    </testcase>
    <testcase classname="skimage_compare_removed" name="portable on scikit-image 0.18 on 1.4.0+cu101-scikit-image0.18-numpy-bde1" time="0.252">
      <system-out>pass
0.647
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="skimage_rgb2gray_of_gray" timestamp="2027-01-01T22:01:13" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="skimage_rgb2gray_of_gray" name="original on scikit-image 0.18 on 1.4.0+cu101-scikit-image0.18-numpy-bde1" time="0.275">
      <system-out>pass
(2, 2)
</system-out>
    </testcase>
    <testcase classname="skimage_rgb2gray_of_gray" name="original on scikit-image 0.19 on 1.4.0+cu101-scikit-image0.19-numpy-bde1" time="0.288">
      <system-out>fail: ValueError: the input array must have size 3 along `channel_axis`, got (2, 2)
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="scipy_image_functions_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="scipy_image_functions_removed" name="original on scipy 1.2 on 1.4.0+cu101-py3.7-scipy1.2-pillow" time="0.390">
      <system-out>pass
[[0, 64, 191, 255]]
</system-out>
    </testcase>
    <testcase classname="scipy_image_functions_removed" name="portable on scipy 1.2 on 1.4.0+cu101-py3.7-scipy1.2-pillow" time="0.029">
      <system-out>pass
[[0, 64, 191, 255]]
</system-out>
    </testcase>
    <testcase classname="scipy_image_functions_removed" name="original on scipy 1.3 on 1.4.0+cu101-py3.7-scipy1.3-pillow" time="0.050">
      <system-out>fail: ImportError: cannot import name 'imresize' from 'scipy.misc'
</system-out>
    </testcase>
    <testcase classname="scipy_image_functions_removed" name="portable on scipy 1.3 on 1.4.0+cu101-py3.7-scipy1.3-pillow" time="0.098">
      <system-out>pass
[[0, 64, 191, 255]]
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="scipy_misc_mathematics_moved" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="scipy_misc_mathematics_moved" name="original on scipy 1.2 on 1.4.0+cu101-py3.7-scipy1.2-pillow" time="0.152">
      <system-out>pass
6.0
</system-out>
    </testcase>
    <testcase classname="scipy_misc_mathematics_moved" name="portable on scipy 1.2 on 1.4.0+cu101-py3.7-scipy1.2-pillow" time="0.042">
      <system-out>pass
6.0
</system-out>
    </testcase>
    <testcase classname="scipy_misc_mathematics_moved" name="original on scipy 1.3 on 1.4.0+cu101-py3.7-scipy1.3-pillow" time="0.035">
      <system-out>fail: ImportError: cannot import name 'comb' from 'scipy.misc'
</system-out>
    </testcase>
    <testcase classname="scipy_misc_mathematics_moved" name="portable on scipy 1.3 on 1.4.0+cu101-py3.7-scipy1.3-pillow" time="0.383">
      <system-out>pass
6.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="tensorflow_summaries_removed" timestamp="2027-01-01T22:01:13" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="tensorflow_summaries_removed" name="original on tensorflow 1.15 on 1.4.0+cu101-py3.7-tensorflow1.15-protobuf-9555" time="5.209">
      <system-out>pass
loss
</system-out>
    </testcase>
    <testcase classname="tensorflow_summaries_removed" name="original on tensorflow 2.0 on 1.4.0+cu101-py3.7-tensorflow2.0-protobuf-9555" time="4.348">
      <system-out>fail: AttributeError: module 'tensorflow' has no attribute 'Summary'
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="torchtext_field_removed" timestamp="2027-01-01T22:01:13" tests="2" failures="0" errors="0" skipped="0">
    <testcase classname="torchtext_field_removed" name="original on torchtext 0.8 on 1.7.1+cu102-torchtext0.8" time="0.340">
      <system-out>pass
['a', 'cat']
</system-out>
    </testcase>
    <testcase classname="torchtext_field_removed" name="original on torchtext 0.9 on 1.8.1+cu102-torchtext0.9" time="0.329">
      <system-out>fail: ImportError: cannot import name 'Field' from 'torchtext.data'
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="torchvision_models_utils" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="torchvision_models_utils" name="original on torchvision 0.10 on 1.9.1+cu102-torchvision0.10" time="0.943">
      <system-out>pass
torch.hub
</system-out>
    </testcase>
    <testcase classname="torchvision_models_utils" name="portable on torchvision 0.10 on 1.9.1+cu102-torchvision0.10" time="0.017">
      <system-out>pass
torch.hub
</system-out>
    </testcase>
    <testcase classname="torchvision_models_utils" name="original on torchvision 0.11 on 1.10.2+cu102-torchvision0.11" time="2.349">
      <system-out>fail: ModuleNotFoundError: No module named 'torchvision.models.utils'
</system-out>
    </testcase>
    <testcase classname="torchvision_models_utils" name="portable on torchvision 0.11 on 1.10.2+cu102-torchvision0.11" time="0.011">
      <system-out>pass
torch.hub
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="torchvision_scale_removed" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="torchvision_scale_removed" name="original on torchvision 0.11 on 1.10.2+cu102-torchvision0.11" time="0.223">
      <system-out>pass
(4, 2)
</system-out>
    </testcase>
    <testcase classname="torchvision_scale_removed" name="portable on torchvision 0.11 on 1.10.2+cu102-torchvision0.11" time="0.158">
      <system-out>pass
(4, 2)
</system-out>
    </testcase>
    <testcase classname="torchvision_scale_removed" name="original on torchvision 0.12 on 1.11.0+cu102-torchvision0.12" time="1.085">
      <system-out>fail: AttributeError: module 'torchvision.transforms' has no attribute 'Scale'
</system-out>
    </testcase>
    <testcase classname="torchvision_scale_removed" name="portable on torchvision 0.12 on 1.11.0+cu102-torchvision0.12" time="0.345">
      <system-out>pass
(4, 2)
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="torchvision_pretrained" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="torchvision_pretrained" name="original on torchvision 0.12 on 1.11.0+cu102-torchvision0.12" time="0.304">
      <system-out>pass
SqueezeNet
</system-out>
    </testcase>
    <testcase classname="torchvision_pretrained" name="portable on torchvision 0.12 on 1.11.0+cu102-torchvision0.12" time="0.363">
      <system-out>pass
SqueezeNet
</system-out>
    </testcase>
    <testcase classname="torchvision_pretrained" name="original on torchvision 0.13 on 1.12.1+cu102-torchvision0.13" time="1.262">
      <system-out>pass
SqueezeNet
</system-out>
    </testcase>
    <testcase classname="torchvision_pretrained" name="portable on torchvision 0.13 on 1.12.1+cu102-torchvision0.13" time="0.393">
      <system-out>pass
SqueezeNet
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="torchvision_model_urls" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="torchvision_model_urls" name="original on torchvision 0.14 on 1.13.1+cu117-torchvision0.14" time="1.318">
      <system-out>pass
vgg16-397923af.pth
</system-out>
    </testcase>
    <testcase classname="torchvision_model_urls" name="portable on torchvision 0.14 on 1.13.1+cu117-torchvision0.14" time="0.354">
      <system-out>pass
vgg16-397923af.pth
</system-out>
    </testcase>
    <testcase classname="torchvision_model_urls" name="original on torchvision 0.15 on 2.0.1+cu117-torchvision0.15" time="0.907">
      <system-out>fail: ImportError: cannot import name 'model_urls' from 'torchvision.models.vgg'
</system-out>
    </testcase>
    <testcase classname="torchvision_model_urls" name="portable on torchvision 0.15 on 2.0.1+cu117-torchvision0.15" time="0.311">
      <system-out>pass
vgg16-397923af.pth
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="torchvision_functional_tensor" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="torchvision_functional_tensor" name="original on torchvision 0.16 on 2.1.2+cu121-torchvision0.16" time="3.381">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="torchvision_functional_tensor" name="portable on torchvision 0.16 on 2.1.2+cu121-torchvision0.16" time="0.966">
      <system-out>pass
1.0
</system-out>
    </testcase>
    <testcase classname="torchvision_functional_tensor" name="original on torchvision 0.17 on 2.2.2+cu121-torchvision0.17" time="5.563">
      <system-out>fail: ModuleNotFoundError: No module named 'torchvision.transforms.functional_tensor'
</system-out>
    </testcase>
    <testcase classname="torchvision_functional_tensor" name="portable on torchvision 0.17 on 2.2.2+cu121-torchvision0.17" time="1.396">
      <system-out>pass
1.0
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="torchvision_resize_antialias" timestamp="2027-01-01T22:01:13" tests="4" failures="0" errors="0" skipped="0">
    <testcase classname="torchvision_resize_antialias" name="original on torchvision 0.16 on 2.1.2+cu121-torchvision0.16" time="0.927">
      <system-out>pass
[1.5, 5.5]
</system-out>
    </testcase>
    <testcase classname="torchvision_resize_antialias" name="portable on torchvision 0.16 on 2.1.2+cu121-torchvision0.16" time="1.112">
      <system-out>pass
[1.5, 5.5]
</system-out>
    </testcase>
    <testcase classname="torchvision_resize_antialias" name="original on torchvision 0.17 on 2.2.2+cu121-torchvision0.17" time="1.842">
      <system-out>pass
[1.89, 5.11]
</system-out>
    </testcase>
    <testcase classname="torchvision_resize_antialias" name="portable on torchvision 0.17 on 2.2.2+cu121-torchvision0.17" time="1.064">
      <system-out>pass
[1.5, 5.5]
</system-out>
    </testcase>
  </testsuite>
</testsuites>
