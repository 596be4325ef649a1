<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torchmatrix" tests="405" failures="0" errors="0" skipped="0">
  <testsuite name="edgeconnect_gan" timestamp="2026-12-26T11:27:01" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="edgeconnect_gan" name="original on 1.4.0+cu101" time="0.087">
      <system-out>pass
relative gradient error: generator 1.1e-07, discriminator 8.0e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.4.0+cu101" time="0.095">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.4.0+cu101" time="0.076">
      <system-out>pass
relative gradient error: generator 1.1e-07, discriminator 8.0e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.5.1+cu102" time="0.156">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.5.1+cu102" time="0.079">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.5.1+cu102" time="0.059">
      <system-out>pass
relative gradient error: generator 9.0e-08, discriminator 7.9e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.6.0+cu102" time="0.067">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.6.0+cu102" time="0.048">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.6.0+cu102" time="0.048">
      <system-out>pass
relative gradient error: generator 7.3e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.7.1+cu102" time="0.071">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.7.1+cu102" time="0.056">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.7.1+cu102" time="0.048">
      <system-out>pass
relative gradient error: generator 1.3e-07, discriminator 7.4e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.8.1+cu102" time="0.061">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.8.1+cu102" time="0.073">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.8.1+cu102" time="0.084">
      <system-out>pass
relative gradient error: generator 1.8e-07, discriminator 7.3e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.9.1+cu102" time="0.076">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.9.1+cu102" time="0.075">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.9.1+cu102" time="0.050">
      <system-out>pass
relative gradient error: generator 1.8e-07, discriminator 7.3e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.10.2+cu102" time="0.099">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.10.2+cu102" time="0.065">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.10.2+cu102" time="0.069">
      <system-out>pass
relative gradient error: generator 8.1e-08, discriminator 7.3e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.11.0+cu102" time="0.069">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.11.0+cu102" time="0.067">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.11.0+cu102" time="0.055">
      <system-out>pass
relative gradient error: generator 8.1e-08, discriminator 7.3e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.12.1+cu102" time="0.260">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.12.1+cu102" time="0.054">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.12.1+cu102" time="0.073">
      <system-out>pass
relative gradient error: generator 1.0e-07, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.13.1+cu117" time="0.042">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.13.1+cu117" time="0.037">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.13.1+cu117" time="0.057">
      <system-out>pass
relative gradient error: generator 1.0e-07, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.0.1+cu117" time="0.379">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.0.1+cu117" time="0.224">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.0.1+cu117" time="0.108">
      <system-out>pass
relative gradient error: generator 1.0e-07, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.1.2+cu121" time="0.133">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.1.2+cu121" time="0.096">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.1.2+cu121" time="0.133">
      <system-out>pass
relative gradient error: generator 1.0e-07, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.2.2+cu121" time="0.149">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.2.2+cu121" time="0.082">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.2.2+cu121" time="0.093">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.3.1+cu121" time="0.158">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.3.1+cu121" time="0.091">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.3.1+cu121" time="0.084">
      <system-out>pass
relative gradient error: generator 1.0e-07, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.4.1+cu121" time="0.075">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.4.1+cu121" time="0.127">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.4.1+cu121" time="0.104">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.5.1+cu124" time="0.195">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.5.1+cu124" time="0.296">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.5.1+cu124" time="0.145">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.6.0+cu124" time="0.121">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.6.0+cu124" time="0.110">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.6.0+cu124" time="0.092">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.7.1+cu126" time="0.179">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.7.1+cu126" time="0.110">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.7.1+cu126" time="0.106">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.8.0+cu128" time="0.301">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.8.0+cu128" time="0.118">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.8.0+cu128" time="0.086">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.9.1+cu128" time="0.236">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.9.1+cu128" time="0.199">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.9.1+cu128" time="0.126">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.10.0+cu128" time="0.414">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.10.0+cu128" time="0.265">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.10.0+cu128" time="0.151">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.11.0+cu130" time="0.243">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.11.0+cu130" time="0.119">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.11.0+cu130" time="0.116">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.12.1+cu130" time="0.116">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.12.1+cu130" time="0.080">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.12.1+cu130" time="0.169">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.13.0+cu130" time="0.113">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.13.0+cu130" time="0.060">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.13.0+cu130" time="0.057">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.14.1+cu130" time="0.143">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.14.1+cu130" time="0.076">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.14.1+cu130" time="0.064">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.15.0+cu132" time="0.591">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.15.0+cu132" time="0.070">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.15.0+cu132" time="0.068">
      <system-out>pass
relative gradient error: generator 9.9e-08, discriminator 8.1e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.16.0+cu132" time="0.444">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.16.0+cu132" time="0.130">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.16.0+cu132" time="0.130">
      <system-out>pass
relative gradient error: generator 1.5e-07, discriminator 7.7e-08
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="pointpillars_fpn" timestamp="2026-12-26T11:27:01" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="pointpillars_fpn" name="original on 1.4.0+cu101" time="0.357">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.4.0+cu101" time="0.101">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.4.0+cu101" time="0.292">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.5.1+cu102" time="0.209">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.5.1+cu102" time="0.085">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.5.1+cu102" time="0.236">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.6.0+cu102" time="0.294">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.6.0+cu102" time="0.089">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.6.0+cu102" time="0.244">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.7.1+cu102" time="0.398">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.7.1+cu102" time="0.073">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.7.1+cu102" time="0.172">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.8.1+cu102" time="0.306">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.8.1+cu102" time="0.096">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.8.1+cu102" time="0.262">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.9.1+cu102" time="0.133">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.9.1+cu102" time="0.069">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.9.1+cu102" time="0.158">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.10.2+cu102" time="0.186">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.10.2+cu102" time="0.064">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.10.2+cu102" time="0.262">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.11.0+cu102" time="0.094">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.11.0+cu102" time="0.074">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.11.0+cu102" time="0.114">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.12.1+cu102" time="0.054">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.12.1+cu102" time="0.114">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.12.1+cu102" time="0.254">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.13.1+cu117" time="0.125">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.13.1+cu117" time="0.074">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.13.1+cu117" time="0.191">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.0.1+cu117" time="0.146">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.0.1+cu117" time="0.111">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.0.1+cu117" time="0.146">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.1.2+cu121" time="0.119">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.1.2+cu121" time="0.142">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.1.2+cu121" time="0.188">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.2.2+cu121" time="0.116">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.2.2+cu121" time="0.089">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.2.2+cu121" time="0.106">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.3.1+cu121" time="0.185">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.3.1+cu121" time="0.079">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.3.1+cu121" time="0.225">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.4.1+cu121" time="0.260">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.4.1+cu121" time="0.106">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.4.1+cu121" time="0.345">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.5.1+cu124" time="0.138">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.5.1+cu124" time="0.109">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.5.1+cu124" time="0.306">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.6.0+cu124" time="0.076">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.6.0+cu124" time="0.101">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.6.0+cu124" time="0.148">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.7.1+cu126" time="0.141">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.7.1+cu126" time="0.096">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.7.1+cu126" time="0.160">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.8.0+cu128" time="0.226">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.8.0+cu128" time="0.119">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.8.0+cu128" time="0.650">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.9.1+cu128" time="0.279">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.9.1+cu128" time="0.107">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.9.1+cu128" time="0.300">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.10.0+cu128" time="0.242">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.10.0+cu128" time="0.169">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.10.0+cu128" time="0.236">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.11.0+cu130" time="0.203">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.11.0+cu130" time="0.106">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.11.0+cu130" time="0.322">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.12.1+cu130" time="0.140">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.12.1+cu130" time="0.119">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.12.1+cu130" time="0.160">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.13.0+cu130" time="0.071">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.13.0+cu130" time="0.060">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.13.0+cu130" time="0.135">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.14.1+cu130" time="0.076">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.14.1+cu130" time="0.059">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.14.1+cu130" time="0.098">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.15.0+cu132" time="0.139">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.15.0+cu132" time="0.065">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.15.0+cu132" time="0.185">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.16.0+cu132" time="0.192">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.16.0+cu132" time="0.095">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.16.0+cu132" time="0.140">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="raft_encoder" timestamp="2026-12-26T11:27:01" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="raft_encoder" name="original on 1.4.0+cu101" time="0.173">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.4.0+cu101" time="0.075">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.4.0+cu101" time="0.156">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.5.1+cu102" time="0.233">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.5.1+cu102" time="0.103">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.5.1+cu102" time="0.254">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.6.0+cu102" time="0.138">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.6.0+cu102" time="0.078">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.6.0+cu102" time="0.129">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.7.1+cu102" time="0.123">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.7.1+cu102" time="0.072">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.7.1+cu102" time="0.140">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.8.1+cu102" time="0.124">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.8.1+cu102" time="0.078">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.8.1+cu102" time="0.121">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.9.1+cu102" time="0.140">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.9.1+cu102" time="0.072">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.9.1+cu102" time="0.128">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.10.2+cu102" time="0.094">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.10.2+cu102" time="0.103">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.10.2+cu102" time="0.123">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.11.0+cu102" time="0.087">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.11.0+cu102" time="0.090">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.11.0+cu102" time="0.118">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.12.1+cu102" time="0.068">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.12.1+cu102" time="0.080">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.12.1+cu102" time="0.109">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.13.1+cu117" time="0.076">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.13.1+cu117" time="0.060">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.13.1+cu117" time="0.086">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.0.1+cu117" time="0.133">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.0.1+cu117" time="0.113">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.0.1+cu117" time="0.145">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.1.2+cu121" time="0.141">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.1.2+cu121" time="0.159">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.1.2+cu121" time="0.178">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.2.2+cu121" time="0.119">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.2.2+cu121" time="0.113">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.2.2+cu121" time="0.162">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.3.1+cu121" time="0.085">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.3.1+cu121" time="0.261">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.3.1+cu121" time="0.142">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.4.1+cu121" time="0.098">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.4.1+cu121" time="0.171">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.4.1+cu121" time="0.138">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.5.1+cu124" time="0.147">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.5.1+cu124" time="0.109">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.5.1+cu124" time="0.174">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.6.0+cu124" time="0.109">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.6.0+cu124" time="0.104">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.6.0+cu124" time="0.240">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.7.1+cu126" time="0.098">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.7.1+cu126" time="0.106">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.7.1+cu126" time="0.320">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.8.0+cu128" time="0.326">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.8.0+cu128" time="0.400">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.8.0+cu128" time="0.167">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.9.1+cu128" time="0.113">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.9.1+cu128" time="0.244">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.9.1+cu128" time="0.210">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.10.0+cu128" time="0.127">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.10.0+cu128" time="0.107">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.10.0+cu128" time="0.168">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.11.0+cu130" time="0.125">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.11.0+cu130" time="0.115">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.11.0+cu130" time="0.156">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.12.1+cu130" time="0.114">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.12.1+cu130" time="0.125">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.12.1+cu130" time="0.190">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.13.0+cu130" time="0.161">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.13.0+cu130" time="0.111">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.13.0+cu130" time="0.278">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.14.1+cu130" time="0.074">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.14.1+cu130" time="0.099">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.14.1+cu130" time="0.094">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.15.0+cu132" time="0.076">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.15.0+cu132" time="0.082">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.15.0+cu132" time="0.108">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.16.0+cu132" time="0.109">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.16.0+cu132" time="0.109">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.16.0+cu132" time="0.142">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="solov2" timestamp="2026-12-26T11:27:01" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="solov2" name="original on 1.4.0+cu101" time="0.428">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.4.0+cu101" time="0.121">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.4.0+cu101" time="0.372">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.5.1+cu102" time="0.394">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.5.1+cu102" time="0.119">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.5.1+cu102" time="0.329">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.6.0+cu102" time="0.295">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.6.0+cu102" time="0.094">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.6.0+cu102" time="0.160">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.7.1+cu102" time="0.213">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.7.1+cu102" time="0.089">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.7.1+cu102" time="0.235">
      <system-out>pass
relative gradient error: mask head 5.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.8.1+cu102" time="0.190">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.8.1+cu102" time="0.062">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.8.1+cu102" time="0.269">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.9.1+cu102" time="0.122">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.9.1+cu102" time="0.068">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.9.1+cu102" time="0.114">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.10.2+cu102" time="0.086">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.10.2+cu102" time="0.091">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.10.2+cu102" time="0.230">
      <system-out>pass
relative gradient error: mask head 4.6e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.11.0+cu102" time="0.095">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.11.0+cu102" time="0.074">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.11.0+cu102" time="0.271">
      <system-out>pass
relative gradient error: mask head 4.6e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.12.1+cu102" time="0.105">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.12.1+cu102" time="0.094">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.12.1+cu102" time="0.391">
      <system-out>pass
relative gradient error: mask head 4.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.13.1+cu117" time="0.077">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.13.1+cu117" time="0.078">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.13.1+cu117" time="0.415">
      <system-out>pass
relative gradient error: mask head 4.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.0.1+cu117" time="0.122">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.0.1+cu117" time="0.137">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.0.1+cu117" time="0.241">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.1.2+cu121" time="0.129">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.1.2+cu121" time="0.126">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.1.2+cu121" time="0.366">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.2.2+cu121" time="0.099">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.2.2+cu121" time="0.116">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.2.2+cu121" time="0.138">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.3.1+cu121" time="0.148">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.3.1+cu121" time="0.094">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.3.1+cu121" time="0.169">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.4.1+cu121" time="0.108">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.4.1+cu121" time="0.125">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.4.1+cu121" time="0.269">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.5.1+cu124" time="0.138">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.5.1+cu124" time="0.131">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.5.1+cu124" time="0.168">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.6.0+cu124" time="0.106">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.6.0+cu124" time="0.098">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.6.0+cu124" time="0.361">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.7.1+cu126" time="0.152">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.7.1+cu126" time="0.152">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.7.1+cu126" time="0.483">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.8.0+cu128" time="0.782">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.8.0+cu128" time="0.152">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.8.0+cu128" time="0.294">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.9.1+cu128" time="0.146">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.9.1+cu128" time="0.138">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.9.1+cu128" time="0.343">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.10.0+cu128" time="0.125">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.10.0+cu128" time="0.129">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.10.0+cu128" time="0.210">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.11.0+cu130" time="0.120">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.11.0+cu130" time="0.108">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.11.0+cu130" time="0.212">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.12.1+cu130" time="0.189">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.12.1+cu130" time="0.150">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.12.1+cu130" time="0.342">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.13.0+cu130" time="0.104">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.13.0+cu130" time="0.103">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.13.0+cu130" time="0.290">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.14.1+cu130" time="0.077">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.14.1+cu130" time="0.075">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.14.1+cu130" time="0.109">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.15.0+cu132" time="0.144">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.15.0+cu132" time="0.081">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.15.0+cu132" time="0.265">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.16.0+cu132" time="0.079">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.16.0+cu132" time="0.070">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.16.0+cu132" time="0.150">
      <system-out>pass
relative gradient error: mask head 3.8e-08
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="voxelpose_dual_net" timestamp="2026-12-26T11:27:01" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="voxelpose_dual_net" name="original on 1.4.0+cu101" time="0.089">
      <system-out>wrong: WrongResult: detection net gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.4.0+cu101" time="0.075">
      <system-out>wrong: WrongResult: detection net gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.4.0+cu101" time="0.074">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.5.1+cu102" time="0.063">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.5.1+cu102" time="0.078">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.5.1+cu102" time="0.094">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.6.0+cu102" time="0.075">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.6.0+cu102" time="0.056">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.6.0+cu102" time="0.059">
      <system-out>pass
relative gradient error: at most 3.2e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.7.1+cu102" time="0.059">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.7.1+cu102" time="0.062">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.7.1+cu102" time="0.061">
      <system-out>pass
relative gradient error: at most 3.2e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.8.1+cu102" time="0.069">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.8.1+cu102" time="0.063">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.8.1+cu102" time="0.062">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.9.1+cu102" time="0.056">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.9.1+cu102" time="0.056">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.9.1+cu102" time="0.055">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.10.2+cu102" time="0.074">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.10.2+cu102" time="0.059">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.10.2+cu102" time="0.055">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.11.0+cu102" time="0.050">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.11.0+cu102" time="0.054">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.11.0+cu102" time="0.048">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.12.1+cu102" time="0.056">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.12.1+cu102" time="0.050">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.12.1+cu102" time="0.045">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.13.1+cu117" time="0.076">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.13.1+cu117" time="0.075">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.13.1+cu117" time="0.071">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.0.1+cu117" time="0.109">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.0.1+cu117" time="0.097">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.0.1+cu117" time="0.096">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.1.2+cu121" time="0.117">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.1.2+cu121" time="0.129">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.1.2+cu121" time="0.159">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.2.2+cu121" time="0.113">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.2.2+cu121" time="0.096">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.2.2+cu121" time="0.091">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.3.1+cu121" time="0.068">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.3.1+cu121" time="0.073">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.3.1+cu121" time="0.113">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.4.1+cu121" time="0.110">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.4.1+cu121" time="0.126">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.4.1+cu121" time="0.114">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.5.1+cu124" time="0.095">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.5.1+cu124" time="0.096">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.5.1+cu124" time="0.066">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.6.0+cu124" time="0.096">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.6.0+cu124" time="0.100">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.6.0+cu124" time="0.118">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.7.1+cu126" time="0.147">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.7.1+cu126" time="0.102">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.7.1+cu126" time="0.131">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.8.0+cu128" time="0.207">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.8.0+cu128" time="0.154">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.8.0+cu128" time="0.157">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.9.1+cu128" time="0.080">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.9.1+cu128" time="0.090">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.9.1+cu128" time="0.098">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.10.0+cu128" time="0.125">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.10.0+cu128" time="0.107">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.10.0+cu128" time="0.158">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.11.0+cu130" time="0.098">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.11.0+cu130" time="0.096">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.11.0+cu130" time="0.081">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.12.1+cu130" time="0.152">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.12.1+cu130" time="0.135">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.12.1+cu130" time="0.128">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.13.0+cu130" time="0.082">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.13.0+cu130" time="0.069">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.13.0+cu130" time="0.077">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.14.1+cu130" time="0.062">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.14.1+cu130" time="0.079">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.14.1+cu130" time="0.064">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.15.0+cu132" time="0.089">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.15.0+cu132" time="0.073">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.15.0+cu132" time="0.066">
      <system-out>pass
relative gradient error: at most 5.7e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.16.0+cu132" time="0.059">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.16.0+cu132" time="0.056">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.16.0+cu132" time="0.054">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
  </testsuite>
</testsuites>
