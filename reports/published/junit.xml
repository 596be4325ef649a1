<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torchmatrix" tests="405" failures="0" errors="0" skipped="0">
  <testsuite name="edgeconnect_gan" timestamp="2026-12-25T11:26:21" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="edgeconnect_gan" name="original on 1.4.0+cu101" time="0.478">
      <system-out>pass
relative gradient error: generator 1.7e-07, discriminator 8.4e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.4.0+cu101" time="0.432">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.4.0+cu101" time="0.649">
      <system-out>pass
relative gradient error: generator 1.7e-07, discriminator 8.4e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.5.1+cu102" time="0.484">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.5.1+cu102" time="0.489">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.5.1+cu102" time="0.556">
      <system-out>pass
relative gradient error: generator 6.2e-08, discriminator 8.5e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.6.0+cu102" time="0.451">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.6.0+cu102" time="0.519">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.6.0+cu102" time="0.408">
      <system-out>pass
relative gradient error: generator 1.2e-07, discriminator 8.0e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.7.1+cu102" time="0.462">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.7.1+cu102" time="0.263">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.7.1+cu102" time="0.267">
      <system-out>pass
relative gradient error: generator 1.2e-07, discriminator 7.7e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.8.1+cu102" time="1.507">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.8.1+cu102" time="0.497">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.8.1+cu102" time="0.709">
      <system-out>pass
relative gradient error: generator 1.2e-07, discriminator 7.7e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.9.1+cu102" time="0.972">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.9.1+cu102" time="0.962">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.9.1+cu102" time="0.918">
      <system-out>pass
relative gradient error: generator 1.2e-07, discriminator 7.7e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.10.2+cu102" time="0.378">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.10.2+cu102" time="0.337">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.10.2+cu102" time="0.330">
      <system-out>pass
relative gradient error: generator 1.2e-07, discriminator 7.7e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.11.0+cu102" time="0.328">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.11.0+cu102" time="0.342">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.11.0+cu102" time="0.387">
      <system-out>pass
relative gradient error: generator 1.2e-07, discriminator 7.7e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.12.1+cu102" time="0.580">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.12.1+cu102" time="0.740">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.12.1+cu102" time="0.645">
      <system-out>pass
relative gradient error: generator 2.2e-07, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.13.1+cu117" time="0.611">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.13.1+cu117" time="0.665">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.13.1+cu117" time="0.915">
      <system-out>pass
relative gradient error: generator 2.2e-07, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.0.1+cu117" time="0.673">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.0.1+cu117" time="0.502">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.0.1+cu117" time="0.546">
      <system-out>pass
relative gradient error: generator 2.2e-07, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.1.2+cu121" time="2.148">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.1.2+cu121" time="0.497">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.1.2+cu121" time="0.403">
      <system-out>pass
relative gradient error: generator 2.2e-07, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.2.2+cu121" time="0.459">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.2.2+cu121" time="0.428">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.2.2+cu121" time="0.408">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.3.1+cu121" time="0.629">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.3.1+cu121" time="0.366">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.3.1+cu121" time="0.449">
      <system-out>pass
relative gradient error: generator 2.2e-07, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.4.1+cu121" time="0.279">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.4.1+cu121" time="0.295">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.4.1+cu121" time="0.260">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.5.1+cu124" time="0.698">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.5.1+cu124" time="0.703">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.5.1+cu124" time="0.724">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.6.0+cu124" time="0.326">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.6.0+cu124" time="0.319">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.6.0+cu124" time="0.210">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.7.1+cu126" time="0.353">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.7.1+cu126" time="0.280">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.7.1+cu126" time="0.216">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.8.0+cu128" time="0.550">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.8.0+cu128" time="0.329">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.8.0+cu128" time="0.299">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.9.1+cu128" time="0.374">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.9.1+cu128" time="0.262">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.9.1+cu128" time="0.393">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.10.0+cu128" time="0.557">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.10.0+cu128" time="0.370">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.10.0+cu128" time="0.382">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.11.0+cu130" time="0.554">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.11.0+cu130" time="0.392">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.11.0+cu130" time="0.363">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.12.1+cu130" time="0.687">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.12.1+cu130" time="0.315">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.12.1+cu130" time="0.292">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.13.0+cu130" time="0.281">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.13.0+cu130" time="0.343">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.13.0+cu130" time="0.329">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.14.1+cu130" time="0.668">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.14.1+cu130" time="0.549">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.14.1+cu130" time="0.415">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.15.0+cu132" time="0.479">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.15.0+cu132" time="0.328">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.15.0+cu132" time="0.242">
      <system-out>pass
relative gradient error: generator 8.7e-08, discriminator 7.6e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.16.0+cu132" time="0.638">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.16.0+cu132" time="0.772">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.16.0+cu132" time="0.613">
      <system-out>pass
relative gradient error: generator 1.4e-07, discriminator 7.4e-08
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="pointpillars_fpn" timestamp="2026-12-25T11:26:21" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="pointpillars_fpn" name="original on 1.4.0+cu101" time="1.170">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.4.0+cu101" time="0.765">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.4.0+cu101" time="0.901">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.5.1+cu102" time="1.338">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.5.1+cu102" time="0.720">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.5.1+cu102" time="1.238">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.6.0+cu102" time="0.840">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.6.0+cu102" time="0.525">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.6.0+cu102" time="1.228">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.7.1+cu102" time="0.542">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.7.1+cu102" time="0.300">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.7.1+cu102" time="0.614">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.8.1+cu102" time="1.115">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.8.1+cu102" time="0.737">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.8.1+cu102" time="1.206">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.9.1+cu102" time="1.634">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.9.1+cu102" time="0.868">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.9.1+cu102" time="1.736">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.10.2+cu102" time="0.400">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.10.2+cu102" time="0.350">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.10.2+cu102" time="0.642">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.11.0+cu102" time="0.423">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.11.0+cu102" time="0.359">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.11.0+cu102" time="0.479">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.12.1+cu102" time="0.548">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.12.1+cu102" time="0.644">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.12.1+cu102" time="0.696">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.13.1+cu117" time="1.022">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.13.1+cu117" time="0.801">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.13.1+cu117" time="0.998">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.0.1+cu117" time="1.065">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.0.1+cu117" time="0.724">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.0.1+cu117" time="1.121">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.1.2+cu121" time="0.508">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.1.2+cu121" time="0.397">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.1.2+cu121" time="0.613">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.2.2+cu121" time="0.406">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.2.2+cu121" time="0.446">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.2.2+cu121" time="0.707">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.3.1+cu121" time="0.506">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.3.1+cu121" time="0.370">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.3.1+cu121" time="0.667">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.4.1+cu121" time="0.329">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.4.1+cu121" time="0.325">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.4.1+cu121" time="0.601">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.5.1+cu124" time="0.753">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.5.1+cu124" time="0.629">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.5.1+cu124" time="0.692">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.6.0+cu124" time="0.353">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.6.0+cu124" time="0.297">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.6.0+cu124" time="0.502">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.7.1+cu126" time="0.277">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.7.1+cu126" time="0.222">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.7.1+cu126" time="0.352">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.8.0+cu128" time="0.453">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.8.0+cu128" time="0.392">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.8.0+cu128" time="0.780">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.9.1+cu128" time="0.790">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.9.1+cu128" time="0.348">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.9.1+cu128" time="0.637">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.10.0+cu128" time="0.386">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.10.0+cu128" time="0.475">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.10.0+cu128" time="0.666">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.11.0+cu130" time="0.421">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.11.0+cu130" time="0.473">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.11.0+cu130" time="0.650">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.12.1+cu130" time="0.348">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.12.1+cu130" time="0.262">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.12.1+cu130" time="0.390">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.13.0+cu130" time="0.335">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.13.0+cu130" time="0.347">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.13.0+cu130" time="0.605">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.14.1+cu130" time="0.588">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.14.1+cu130" time="0.656">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.14.1+cu130" time="0.610">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.15.0+cu132" time="0.340">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.15.0+cu132" time="0.240">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.15.0+cu132" time="0.443">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.16.0+cu132" time="0.749">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.16.0+cu132" time="0.894">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.16.0+cu132" time="1.516">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="raft_encoder" timestamp="2026-12-25T11:26:21" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="raft_encoder" name="original on 1.4.0+cu101" time="0.742">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.4.0+cu101" time="0.414">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.4.0+cu101" time="0.855">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.5.1+cu102" time="0.693">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.5.1+cu102" time="0.482">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.5.1+cu102" time="1.112">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.6.0+cu102" time="0.685">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.6.0+cu102" time="0.255">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.6.0+cu102" time="0.396">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.7.1+cu102" time="0.463">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.7.1+cu102" time="0.165">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.7.1+cu102" time="0.612">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.8.1+cu102" time="1.267">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.8.1+cu102" time="0.412">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.8.1+cu102" time="1.038">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.9.1+cu102" time="1.126">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.9.1+cu102" time="0.379">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.9.1+cu102" time="0.799">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.10.2+cu102" time="0.166">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.10.2+cu102" time="0.429">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.10.2+cu102" time="0.415">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.11.0+cu102" time="0.380">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.11.0+cu102" time="0.265">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.11.0+cu102" time="0.510">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.12.1+cu102" time="0.446">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.12.1+cu102" time="0.366">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.12.1+cu102" time="0.835">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.13.1+cu117" time="0.460">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.13.1+cu117" time="0.327">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.13.1+cu117" time="0.774">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.0.1+cu117" time="0.665">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.0.1+cu117" time="0.549">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.0.1+cu117" time="0.849">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.1.2+cu121" time="0.279">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.1.2+cu121" time="0.297">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.1.2+cu121" time="0.528">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.2.2+cu121" time="0.390">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.2.2+cu121" time="0.354">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.2.2+cu121" time="0.767">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.3.1+cu121" time="0.357">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.3.1+cu121" time="0.354">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.3.1+cu121" time="0.453">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.4.1+cu121" time="0.262">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.4.1+cu121" time="0.254">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.4.1+cu121" time="0.419">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.5.1+cu124" time="0.290">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.5.1+cu124" time="0.361">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.5.1+cu124" time="0.642">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.6.0+cu124" time="0.282">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.6.0+cu124" time="0.282">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.6.0+cu124" time="0.568">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.7.1+cu126" time="0.209">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.7.1+cu126" time="0.192">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.7.1+cu126" time="0.408">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.8.0+cu128" time="0.370">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.8.0+cu128" time="0.285">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.8.0+cu128" time="0.701">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.9.1+cu128" time="0.352">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.9.1+cu128" time="0.288">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.9.1+cu128" time="0.650">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.10.0+cu128" time="0.453">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.10.0+cu128" time="0.485">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.10.0+cu128" time="0.908">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.11.0+cu130" time="0.439">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.11.0+cu130" time="0.323">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.11.0+cu130" time="0.614">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.12.1+cu130" time="0.257">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.12.1+cu130" time="0.247">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.12.1+cu130" time="0.461">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.13.0+cu130" time="0.308">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.13.0+cu130" time="0.313">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.13.0+cu130" time="0.528">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.14.1+cu130" time="0.458">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.14.1+cu130" time="0.385">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.14.1+cu130" time="1.002">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.15.0+cu132" time="0.213">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.15.0+cu132" time="0.207">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.15.0+cu132" time="0.358">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.16.0+cu132" time="0.748">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.16.0+cu132" time="0.812">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.16.0+cu132" time="1.291">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="solov2" timestamp="2026-12-25T11:26:21" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="solov2" name="original on 1.4.0+cu101" time="2.689">
      <system-out>pass
relative gradient error: mask head 4.0e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.4.0+cu101" time="1.047">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.4.0+cu101" time="2.565">
      <system-out>pass
relative gradient error: mask head 4.0e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.5.1+cu102" time="2.987">
      <system-out>pass
relative gradient error: mask head 4.0e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.5.1+cu102" time="1.053">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.5.1+cu102" time="2.434">
      <system-out>pass
relative gradient error: mask head 4.0e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.6.0+cu102" time="0.607">
      <system-out>pass
relative gradient error: mask head 4.8e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.6.0+cu102" time="0.300">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.6.0+cu102" time="0.616">
      <system-out>pass
relative gradient error: mask head 4.8e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.7.1+cu102" time="0.894">
      <system-out>pass
relative gradient error: mask head 4.8e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.7.1+cu102" time="0.578">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.7.1+cu102" time="0.889">
      <system-out>pass
relative gradient error: mask head 4.8e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.8.1+cu102" time="1.085">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.8.1+cu102" time="0.461">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.8.1+cu102" time="1.397">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.9.1+cu102" time="1.423">
      <system-out>pass
relative gradient error: mask head 4.8e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.9.1+cu102" time="0.792">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.9.1+cu102" time="1.547">
      <system-out>pass
relative gradient error: mask head 4.8e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.10.2+cu102" time="0.470">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.10.2+cu102" time="0.458">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.10.2+cu102" time="1.006">
      <system-out>pass
relative gradient error: mask head 3.9e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.11.0+cu102" time="0.579">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.11.0+cu102" time="0.586">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.11.0+cu102" time="0.884">
      <system-out>pass
relative gradient error: mask head 3.9e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.12.1+cu102" time="0.915">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.12.1+cu102" time="0.679">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.12.1+cu102" time="1.425">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.13.1+cu117" time="0.689">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.13.1+cu117" time="0.603">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.13.1+cu117" time="1.962">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.0.1+cu117" time="0.813">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.0.1+cu117" time="0.827">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.0.1+cu117" time="1.272">
      <system-out>pass
relative gradient error: mask head 4.7e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.1.2+cu121" time="0.664">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.1.2+cu121" time="0.603">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.1.2+cu121" time="0.726">
      <system-out>pass
relative gradient error: mask head 4.7e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.2.2+cu121" time="0.610">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.2.2+cu121" time="0.632">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.2.2+cu121" time="1.272">
      <system-out>pass
relative gradient error: mask head 4.7e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.3.1+cu121" time="0.487">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.3.1+cu121" time="0.408">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.3.1+cu121" time="0.839">
      <system-out>pass
relative gradient error: mask head 4.7e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.4.1+cu121" time="0.368">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.4.1+cu121" time="0.531">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.4.1+cu121" time="0.753">
      <system-out>pass
relative gradient error: mask head 4.7e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.5.1+cu124" time="0.567">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.5.1+cu124" time="0.490">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.5.1+cu124" time="1.101">
      <system-out>pass
relative gradient error: mask head 4.7e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.6.0+cu124" time="0.520">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.6.0+cu124" time="0.584">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.6.0+cu124" time="0.837">
      <system-out>pass
relative gradient error: mask head 4.7e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.7.1+cu126" time="0.319">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.7.1+cu126" time="0.281">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.7.1+cu126" time="0.456">
      <system-out>pass
relative gradient error: mask head 4.7e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.8.0+cu128" time="0.674">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.8.0+cu128" time="0.654">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.8.0+cu128" time="0.907">
      <system-out>pass
relative gradient error: mask head 4.7e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.9.1+cu128" time="0.642">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.9.1+cu128" time="0.469">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.9.1+cu128" time="0.818">
      <system-out>pass
relative gradient error: mask head 4.7e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.10.0+cu128" time="1.940">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.10.0+cu128" time="0.591">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.10.0+cu128" time="0.954">
      <system-out>pass
relative gradient error: mask head 5.1e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.11.0+cu130" time="1.201">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.11.0+cu130" time="0.377">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.11.0+cu130" time="0.986">
      <system-out>pass
relative gradient error: mask head 5.1e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.12.1+cu130" time="0.427">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.12.1+cu130" time="0.292">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.12.1+cu130" time="0.534">
      <system-out>pass
relative gradient error: mask head 5.1e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.13.0+cu130" time="0.420">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.13.0+cu130" time="0.435">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.13.0+cu130" time="0.686">
      <system-out>pass
relative gradient error: mask head 5.1e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.14.1+cu130" time="3.335">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.14.1+cu130" time="0.582">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.14.1+cu130" time="1.001">
      <system-out>pass
relative gradient error: mask head 5.1e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.15.0+cu132" time="0.285">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.15.0+cu132" time="0.283">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.15.0+cu132" time="0.680">
      <system-out>pass
relative gradient error: mask head 5.1e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.16.0+cu132" time="1.452">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.16.0+cu132" time="1.479">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.16.0+cu132" time="3.147">
      <system-out>pass
relative gradient error: mask head 4.9e-08
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="voxelpose_dual_net" timestamp="2026-12-25T11:26:21" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="voxelpose_dual_net" name="original on 1.4.0+cu101" time="1.234">
      <system-out>wrong: WrongResult: detection net gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.4.0+cu101" time="1.774">
      <system-out>wrong: WrongResult: detection net gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.4.0+cu101" time="1.526">
      <system-out>pass
relative gradient error: at most 5.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.5.1+cu102" time="1.785">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.5.1+cu102" time="1.574">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.5.1+cu102" time="1.169">
      <system-out>pass
relative gradient error: at most 5.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.6.0+cu102" time="0.458">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.6.0+cu102" time="0.506">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.6.0+cu102" time="0.757">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.7.1+cu102" time="1.002">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.7.1+cu102" time="0.889">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.7.1+cu102" time="0.908">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.8.1+cu102" time="0.763">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.8.1+cu102" time="0.685">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.8.1+cu102" time="0.622">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.9.1+cu102" time="1.298">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.9.1+cu102" time="1.493">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.9.1+cu102" time="1.338">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.10.2+cu102" time="0.749">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.10.2+cu102" time="0.967">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.10.2+cu102" time="0.939">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.11.0+cu102" time="0.650">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.11.0+cu102" time="0.930">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.11.0+cu102" time="0.800">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.12.1+cu102" time="0.903">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.12.1+cu102" time="0.820">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.12.1+cu102" time="0.962">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.13.1+cu117" time="1.494">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.13.1+cu117" time="1.535">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.13.1+cu117" time="1.414">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.0.1+cu117" time="1.045">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.0.1+cu117" time="1.547">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.0.1+cu117" time="1.781">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.1.2+cu121" time="0.475">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.1.2+cu121" time="0.648">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.1.2+cu121" time="0.740">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.2.2+cu121" time="0.895">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.2.2+cu121" time="1.046">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.2.2+cu121" time="1.196">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.3.1+cu121" time="0.717">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.3.1+cu121" time="0.848">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.3.1+cu121" time="0.925">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.4.1+cu121" time="0.616">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.4.1+cu121" time="0.611">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.4.1+cu121" time="0.868">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.5.1+cu124" time="0.953">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.5.1+cu124" time="0.974">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.5.1+cu124" time="0.894">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.6.0+cu124" time="0.627">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.6.0+cu124" time="0.793">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.6.0+cu124" time="0.932">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.7.1+cu126" time="0.433">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.7.1+cu126" time="0.557">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.7.1+cu126" time="0.535">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.8.0+cu128" time="1.398">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.8.0+cu128" time="0.402">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.8.0+cu128" time="0.806">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.9.1+cu128" time="0.780">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.9.1+cu128" time="0.760">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.9.1+cu128" time="0.777">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.10.0+cu128" time="1.054">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.10.0+cu128" time="0.299">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.10.0+cu128" time="0.826">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.11.0+cu130" time="0.628">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.11.0+cu130" time="0.693">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.11.0+cu130" time="0.903">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.12.1+cu130" time="0.627">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.12.1+cu130" time="0.548">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.12.1+cu130" time="0.712">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.13.0+cu130" time="0.673">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.13.0+cu130" time="0.267">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.13.0+cu130" time="0.295">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.14.1+cu130" time="0.921">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.14.1+cu130" time="0.990">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.14.1+cu130" time="0.900">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.15.0+cu132" time="0.212">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.15.0+cu132" time="0.285">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.15.0+cu132" time="0.332">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.16.0+cu132" time="2.055">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.16.0+cu132" time="1.515">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.16.0+cu132" time="1.530">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
  </testsuite>
</testsuites>
