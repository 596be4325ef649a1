<?xml version="1.0" encoding="utf-8"?>
<testsuites name="torchmatrix" tests="405" failures="0" errors="0" skipped="0">
  <testsuite name="edgeconnect_gan" timestamp="2026-12-25T15:30:11" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="edgeconnect_gan" name="original on 1.4.0+cu101" time="0.092">
      <system-out>pass
relative gradient error: generator 1.8e-07, discriminator 8.4e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.4.0+cu101" time="0.102">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.4.0+cu101" time="0.100">
      <system-out>pass
relative gradient error: generator 1.8e-07, discriminator 8.4e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.5.1+cu102" time="0.280">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.5.1+cu102" time="0.170">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.5.1+cu102" time="0.125">
      <system-out>pass
relative gradient error: generator 1.3e-07, discriminator 8.5e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.6.0+cu102" time="0.159">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.6.0+cu102" time="0.112">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.6.0+cu102" time="0.108">
      <system-out>pass
relative gradient error: generator 1.4e-07, discriminator 8.0e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.7.1+cu102" time="0.098">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.7.1+cu102" time="0.130">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.7.1+cu102" time="0.120">
      <system-out>pass
relative gradient error: generator 8.5e-08, discriminator 7.7e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.8.1+cu102" time="0.159">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.8.1+cu102" time="0.112">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.8.1+cu102" time="0.091">
      <system-out>pass
relative gradient error: generator 1.3e-07, discriminator 7.7e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.9.1+cu102" time="0.133">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.9.1+cu102" time="0.144">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.9.1+cu102" time="0.203">
      <system-out>pass
relative gradient error: generator 1.3e-07, discriminator 7.7e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.10.2+cu102" time="0.136">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.10.2+cu102" time="0.114">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.10.2+cu102" time="0.132">
      <system-out>pass
relative gradient error: generator 1.3e-07, discriminator 7.7e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.11.0+cu102" time="0.153">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.11.0+cu102" time="0.147">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.11.0+cu102" time="0.165">
      <system-out>pass
relative gradient error: generator 1.3e-07, discriminator 7.7e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.12.1+cu102" time="0.135">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.12.1+cu102" time="0.128">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.12.1+cu102" time="0.098">
      <system-out>pass
relative gradient error: generator 1.3e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 1.13.1+cu117" time="0.137">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 1.13.1+cu117" time="0.099">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 1.13.1+cu117" time="0.100">
      <system-out>pass
relative gradient error: generator 1.3e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.0.1+cu117" time="0.698">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.0.1+cu117" time="0.203">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.0.1+cu117" time="0.185">
      <system-out>pass
relative gradient error: generator 1.3e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.1.2+cu121" time="0.344">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.1.2+cu121" time="0.191">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.1.2+cu121" time="0.155">
      <system-out>pass
relative gradient error: generator 1.3e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.2.2+cu121" time="0.147">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.2.2+cu121" time="0.286">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.2.2+cu121" time="0.192">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.3.1+cu121" time="0.339">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.3.1+cu121" time="0.251">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.3.1+cu121" time="0.182">
      <system-out>pass
relative gradient error: generator 1.3e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.4.1+cu121" time="0.226">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.4.1+cu121" time="0.148">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.4.1+cu121" time="0.135">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.5.1+cu124" time="0.471">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.5.1+cu124" time="0.183">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.5.1+cu124" time="0.161">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.6.0+cu124" time="0.203">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.6.0+cu124" time="0.195">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.6.0+cu124" time="0.186">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.7.1+cu126" time="0.527">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.7.1+cu126" time="0.200">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.7.1+cu126" time="0.119">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.8.0+cu128" time="0.586">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.8.0+cu128" time="0.174">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.8.0+cu128" time="0.197">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.9.1+cu128" time="0.822">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.9.1+cu128" time="0.318">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.9.1+cu128" time="0.131">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.10.0+cu128" time="0.479">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.10.0+cu128" time="0.106">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.10.0+cu128" time="0.096">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.11.0+cu130" time="0.596">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.11.0+cu130" time="0.219">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.11.0+cu130" time="0.130">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.12.1+cu130" time="1.225">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.12.1+cu130" time="0.271">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.12.1+cu130" time="0.186">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.13.0+cu130" time="0.379">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.13.0+cu130" time="0.137">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.13.0+cu130" time="0.145">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.14.1+cu130" time="0.582">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.14.1+cu130" time="0.147">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.14.1+cu130" time="0.143">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.15.0+cu132" time="0.524">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.15.0+cu132" time="0.151">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.15.0+cu132" time="0.145">
      <system-out>pass
relative gradient error: generator 1.9e-07, discriminator 7.2e-08
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="original on 2.16.0+cu132" time="1.162">
      <system-out>fail: RuntimeError: [1, 512, 4, 4] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="generator_first on 2.16.0+cu132" time="0.162">
      <system-out>wrong: WrongResult: discriminator gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="edgeconnect_gan" name="fix on 2.16.0+cu132" time="0.144">
      <system-out>pass
relative gradient error: generator 1.6e-07, discriminator 7.2e-08
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="pointpillars_fpn" timestamp="2026-12-25T15:30:11" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="pointpillars_fpn" name="original on 1.4.0+cu101" time="0.299">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.4.0+cu101" time="0.155">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.4.0+cu101" time="0.285">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.5.1+cu102" time="0.616">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.5.1+cu102" time="0.164">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.5.1+cu102" time="0.452">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.6.0+cu102" time="0.560">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.6.0+cu102" time="0.126">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.6.0+cu102" time="0.270">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.7.1+cu102" time="0.290">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.7.1+cu102" time="0.125">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.7.1+cu102" time="0.303">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.8.1+cu102" time="0.315">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.8.1+cu102" time="0.093">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.8.1+cu102" time="0.400">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.9.1+cu102" time="0.225">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.9.1+cu102" time="0.095">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.9.1+cu102" time="0.160">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.10.2+cu102" time="0.254">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.10.2+cu102" time="0.222">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.10.2+cu102" time="0.291">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.11.0+cu102" time="0.189">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.11.0+cu102" time="0.108">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.11.0+cu102" time="0.287">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.12.1+cu102" time="0.186">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.12.1+cu102" time="0.109">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.12.1+cu102" time="0.284">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 1.13.1+cu117" time="0.194">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 1.13.1+cu117" time="0.106">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 1.13.1+cu117" time="0.290">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.0.1+cu117" time="0.223">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.0.1+cu117" time="0.201">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.0.1+cu117" time="0.342">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.1.2+cu121" time="0.189">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.1.2+cu121" time="0.233">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.1.2+cu121" time="0.284">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.2.2+cu121" time="0.353">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.2.2+cu121" time="0.287">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.2.2+cu121" time="0.548">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.3.1+cu121" time="0.153">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.3.1+cu121" time="0.194">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.3.1+cu121" time="0.253">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.4.1+cu121" time="0.196">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.4.1+cu121" time="0.140">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.4.1+cu121" time="0.303">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.5.1+cu124" time="1.542">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.5.1+cu124" time="0.341">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.5.1+cu124" time="0.469">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.6.0+cu124" time="0.292">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.6.0+cu124" time="0.179">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.6.0+cu124" time="0.367">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.7.1+cu126" time="0.235">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.7.1+cu126" time="0.186">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.7.1+cu126" time="0.445">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.8.0+cu128" time="0.184">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.8.0+cu128" time="0.213">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.8.0+cu128" time="0.411">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.9.1+cu128" time="0.333">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.9.1+cu128" time="0.387">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.9.1+cu128" time="0.409">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.10.0+cu128" time="0.195">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.10.0+cu128" time="0.103">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.10.0+cu128" time="0.259">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.11.0+cu130" time="0.297">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.11.0+cu130" time="0.309">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.11.0+cu130" time="0.455">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.12.1+cu130" time="0.284">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.12.1+cu130" time="0.128">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.12.1+cu130" time="0.378">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.13.0+cu130" time="0.353">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.13.0+cu130" time="0.282">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.13.0+cu130" time="0.483">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.14.1+cu130" time="0.135">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.14.1+cu130" time="0.128">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.14.1+cu130" time="0.177">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.15.0+cu132" time="0.217">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.15.0+cu132" time="0.263">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.15.0+cu132" time="0.377">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="original on 2.16.0+cu132" time="0.266">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="inplace_relu on 2.16.0+cu132" time="0.330">
      <system-out>fail: RuntimeError: [1, 256, 100, 100] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="pointpillars_fpn" name="fix on 2.16.0+cu132" time="0.321">
      <system-out>pass
relative gradient error: FPN 0.0e+00
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="raft_encoder" timestamp="2026-12-25T15:30:11" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="raft_encoder" name="original on 1.4.0+cu101" time="0.259">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.4.0+cu101" time="0.115">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.4.0+cu101" time="0.269">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.5.1+cu102" time="0.398">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.5.1+cu102" time="0.268">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.5.1+cu102" time="0.400">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.6.0+cu102" time="0.228">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.6.0+cu102" time="0.114">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.6.0+cu102" time="0.215">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.7.1+cu102" time="0.224">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.7.1+cu102" time="0.105">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.7.1+cu102" time="0.220">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.8.1+cu102" time="0.188">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.8.1+cu102" time="0.098">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.8.1+cu102" time="0.219">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.9.1+cu102" time="0.181">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.9.1+cu102" time="0.106">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.9.1+cu102" time="0.187">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.10.2+cu102" time="0.111">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.10.2+cu102" time="0.094">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.10.2+cu102" time="0.146">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.11.0+cu102" time="0.113">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.11.0+cu102" time="0.116">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.11.0+cu102" time="0.174">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.12.1+cu102" time="0.116">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.12.1+cu102" time="0.111">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.12.1+cu102" time="0.160">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 1.13.1+cu117" time="0.124">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 1.13.1+cu117" time="0.115">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 1.13.1+cu117" time="0.162">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.0.1+cu117" time="0.284">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.0.1+cu117" time="0.176">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.0.1+cu117" time="0.272">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.1.2+cu121" time="0.168">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.1.2+cu121" time="0.141">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.1.2+cu121" time="0.332">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.2.2+cu121" time="0.174">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.2.2+cu121" time="0.168">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.2.2+cu121" time="0.337">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.3.1+cu121" time="0.211">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.3.1+cu121" time="0.278">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.3.1+cu121" time="0.307">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.4.1+cu121" time="0.145">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.4.1+cu121" time="0.166">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.4.1+cu121" time="0.395">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.5.1+cu124" time="0.172">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.5.1+cu124" time="0.172">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.5.1+cu124" time="0.238">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.6.0+cu124" time="0.150">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.6.0+cu124" time="0.164">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.6.0+cu124" time="0.288">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.7.1+cu126" time="0.220">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.7.1+cu126" time="0.267">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.7.1+cu126" time="0.260">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.8.0+cu128" time="0.324">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.8.0+cu128" time="0.158">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.8.0+cu128" time="0.340">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.9.1+cu128" time="0.196">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.9.1+cu128" time="0.144">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.9.1+cu128" time="0.258">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.10.0+cu128" time="0.099">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.10.0+cu128" time="0.097">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.10.0+cu128" time="0.150">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.11.0+cu130" time="0.165">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.11.0+cu130" time="0.161">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.11.0+cu130" time="0.173">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.12.1+cu130" time="0.092">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.12.1+cu130" time="0.092">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.12.1+cu130" time="0.150">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.13.0+cu130" time="0.203">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.13.0+cu130" time="0.165">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.13.0+cu130" time="0.374">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.14.1+cu130" time="0.140">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.14.1+cu130" time="0.137">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.14.1+cu130" time="0.197">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.15.0+cu132" time="0.150">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.15.0+cu132" time="0.146">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.15.0+cu132" time="0.201">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="original on 2.16.0+cu132" time="0.163">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="inplace_relu on 2.16.0+cu132" time="0.187">
      <system-out>fail: RuntimeError: [2, 128, 36, 120] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="raft_encoder" name="fix on 2.16.0+cu132" time="0.262">
      <system-out>pass
relative gradient error: encoder 0.0e+00
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="solov2" timestamp="2026-12-25T15:30:11" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="solov2" name="original on 1.4.0+cu101" time="0.526">
      <system-out>pass
relative gradient error: mask head 4.0e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.4.0+cu101" time="0.203">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.4.0+cu101" time="0.518">
      <system-out>pass
relative gradient error: mask head 4.0e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.5.1+cu102" time="0.708">
      <system-out>pass
relative gradient error: mask head 4.0e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.5.1+cu102" time="0.231">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.5.1+cu102" time="1.060">
      <system-out>pass
relative gradient error: mask head 4.0e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.6.0+cu102" time="0.344">
      <system-out>pass
relative gradient error: mask head 4.8e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.6.0+cu102" time="0.148">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.6.0+cu102" time="0.557">
      <system-out>pass
relative gradient error: mask head 4.8e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.7.1+cu102" time="0.355">
      <system-out>pass
relative gradient error: mask head 4.8e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.7.1+cu102" time="0.152">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.7.1+cu102" time="0.321">
      <system-out>pass
relative gradient error: mask head 4.8e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.8.1+cu102" time="0.279">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.8.1+cu102" time="0.132">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.8.1+cu102" time="0.201">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.9.1+cu102" time="0.190">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.9.1+cu102" time="0.114">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.9.1+cu102" time="0.188">
      <system-out>pass
relative gradient error: mask head 5.2e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.10.2+cu102" time="0.142">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.10.2+cu102" time="0.147">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.10.2+cu102" time="0.352">
      <system-out>pass
relative gradient error: mask head 4.6e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.11.0+cu102" time="0.156">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.11.0+cu102" time="0.099">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.11.0+cu102" time="0.502">
      <system-out>pass
relative gradient error: mask head 4.6e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.12.1+cu102" time="0.136">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.12.1+cu102" time="0.140">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.12.1+cu102" time="0.489">
      <system-out>pass
relative gradient error: mask head 4.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 1.13.1+cu117" time="0.133">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 1.13.1+cu117" time="0.131">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 1.13.1+cu117" time="0.406">
      <system-out>pass
relative gradient error: mask head 4.5e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.0.1+cu117" time="0.387">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.0.1+cu117" time="0.184">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.0.1+cu117" time="0.367">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.1.2+cu121" time="0.340">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.1.2+cu121" time="0.444">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.1.2+cu121" time="0.703">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.2.2+cu121" time="0.270">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.2.2+cu121" time="0.234">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.2.2+cu121" time="0.570">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.3.1+cu121" time="0.152">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.3.1+cu121" time="0.154">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.3.1+cu121" time="0.279">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.4.1+cu121" time="0.223">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.4.1+cu121" time="0.127">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.4.1+cu121" time="0.489">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.5.1+cu124" time="0.167">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.5.1+cu124" time="0.208">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.5.1+cu124" time="0.538">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.6.0+cu124" time="0.195">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.6.0+cu124" time="0.187">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.6.0+cu124" time="0.333">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.7.1+cu126" time="0.190">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.7.1+cu126" time="0.206">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.7.1+cu126" time="0.462">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.8.0+cu128" time="0.177">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.8.0+cu128" time="0.154">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.8.0+cu128" time="0.545">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.9.1+cu128" time="0.150">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.9.1+cu128" time="0.244">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.9.1+cu128" time="0.260">
      <system-out>pass
relative gradient error: mask head 4.3e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.10.0+cu128" time="1.413">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.10.0+cu128" time="0.124">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.10.0+cu128" time="0.275">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.11.0+cu130" time="0.130">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.11.0+cu130" time="0.131">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.11.0+cu130" time="0.373">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.12.1+cu130" time="0.113">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.12.1+cu130" time="0.122">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.12.1+cu130" time="0.419">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.13.0+cu130" time="0.238">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.13.0+cu130" time="0.324">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.13.0+cu130" time="0.268">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.14.1+cu130" time="0.150">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.14.1+cu130" time="0.140">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.14.1+cu130" time="0.411">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.15.0+cu132" time="0.138">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.15.0+cu132" time="0.144">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.15.0+cu132" time="0.295">
      <system-out>pass
relative gradient error: mask head 4.4e-08
</system-out>
    </testcase>
    <testcase classname="solov2" name="original on 2.16.0+cu132" time="0.157">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="inplace_relu on 2.16.0+cu132" time="0.157">
      <system-out>fail: RuntimeError: [2, 128, 120, 160] from Relu was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="solov2" name="fix on 2.16.0+cu132" time="0.322">
      <system-out>pass
relative gradient error: mask head 3.8e-08
</system-out>
    </testcase>
  </testsuite>
  <testsuite name="voxelpose_dual_net" timestamp="2026-12-25T15:30:11" tests="81" failures="0" errors="0" skipped="0">
    <testcase classname="voxelpose_dual_net" name="original on 1.4.0+cu101" time="0.125">
      <system-out>wrong: WrongResult: detection net gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.4.0+cu101" time="0.122">
      <system-out>wrong: WrongResult: detection net gradient is off by N of its norm (tolerance 1e-N)
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.4.0+cu101" time="0.101">
      <system-out>pass
relative gradient error: at most 7.9e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.5.1+cu102" time="0.121">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.5.1+cu102" time="0.115">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.5.1+cu102" time="0.109">
      <system-out>pass
relative gradient error: at most 7.9e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.6.0+cu102" time="0.056">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.6.0+cu102" time="0.079">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.6.0+cu102" time="0.059">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.7.1+cu102" time="0.106">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.7.1+cu102" time="0.112">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.7.1+cu102" time="0.109">
      <system-out>pass
relative gradient error: at most 3.1e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.8.1+cu102" time="0.077">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.8.1+cu102" time="0.061">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.8.1+cu102" time="0.076">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.9.1+cu102" time="0.071">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.9.1+cu102" time="0.080">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.9.1+cu102" time="0.076">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.10.2+cu102" time="0.082">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.10.2+cu102" time="0.128">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.10.2+cu102" time="0.249">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.11.0+cu102" time="0.081">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.11.0+cu102" time="0.078">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.11.0+cu102" time="0.083">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.12.1+cu102" time="0.266">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.12.1+cu102" time="0.097">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.12.1+cu102" time="0.085">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 1.13.1+cu117" time="0.098">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 1.13.1+cu117" time="0.085">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 1.13.1+cu117" time="0.079">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.0.1+cu117" time="0.150">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.0.1+cu117" time="0.170">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.0.1+cu117" time="0.126">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.1.2+cu121" time="0.143">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.1.2+cu121" time="0.169">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.1.2+cu121" time="0.167">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.2.2+cu121" time="0.200">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.2.2+cu121" time="0.225">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.2.2+cu121" time="0.212">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.3.1+cu121" time="0.129">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.3.1+cu121" time="0.102">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.3.1+cu121" time="0.093">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.4.1+cu121" time="0.185">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.4.1+cu121" time="0.240">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.4.1+cu121" time="0.179">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.5.1+cu124" time="0.123">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.5.1+cu124" time="0.151">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.5.1+cu124" time="0.158">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.6.0+cu124" time="0.183">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.6.0+cu124" time="0.167">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.6.0+cu124" time="0.168">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.7.1+cu126" time="0.277">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.7.1+cu126" time="0.410">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.7.1+cu126" time="0.282">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.8.0+cu128" time="0.181">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.8.0+cu128" time="0.156">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.8.0+cu128" time="0.143">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.9.1+cu128" time="0.360">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.9.1+cu128" time="0.271">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.9.1+cu128" time="0.303">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.10.0+cu128" time="0.157">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.10.0+cu128" time="0.084">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.10.0+cu128" time="0.081">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.11.0+cu130" time="0.131">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.11.0+cu130" time="0.140">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.11.0+cu130" time="0.124">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.12.1+cu130" time="0.111">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.12.1+cu130" time="0.125">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.12.1+cu130" time="0.084">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.13.0+cu130" time="0.138">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.13.0+cu130" time="0.151">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.13.0+cu130" time="0.142">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.14.1+cu130" time="0.158">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.14.1+cu130" time="0.151">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.14.1+cu130" time="0.173">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.15.0+cu132" time="0.138">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.15.0+cu132" time="0.139">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.15.0+cu132" time="0.133">
      <system-out>pass
relative gradient error: at most 6.6e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="original on 2.16.0+cu132" time="0.127">
      <system-out>pass
relative gradient error: at most 3.8e-08 over both nets
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="zeroed_grads on 2.16.0+cu132" time="0.148">
      <system-out>fail: RuntimeError: [1, 32, 1] was modified by an inplace operation
</system-out>
    </testcase>
    <testcase classname="voxelpose_dual_net" name="fix on 2.16.0+cu132" time="0.141">
      <system-out>pass
relative gradient error: at most 3.8e-08 over both nets
</system-out>
    </testcase>
  </testsuite>
</testsuites>
