defmodule Labgrade.Rand do
  @moduledoc """
  Takes the place of `:rand` and `:random`, so that draws follow the grader's seed and can be
  steered in any process. A seed that the student gives is kept, so a constant one shows, unless
  the program reads the clock: that would not move between games, nor follow the grader's seed.
  """

  @range 2_147_483_648
  @functions [uniform: 0, uniform: 1, uniform_real: 0, normal: 0, normal: 2, bytes: 1] ++
               [seed: 0, seed: 1, seed: 2, seed: 3, seed0: 0, export_seed: 0] ++
               [uniform_s: 1, uniform_s: 2, uniform_real_s: 1, seed_s: 1, seed_s: 2] ++
               [export_seed_s: 1]

  @spec install(integer(), boolean()) :: :ok
  def install(seed, reads_clock) do
    :ets.new(__MODULE__, [:named_table, :public])
    :ets.insert(__MODULE__, seed: seed, draws: 0, reads_clock: reads_clock)
    steer(nil)
    Enum.each([:rand, :random], &replace/1)
  end

  @spec steer(non_neg_integer() | nil) :: true
  def steer(value), do: :ets.insert(__MODULE__, value: value, held: if(value, do: 4, else: 0))

  @doc "Whether the clock may be the program's only source of chance."
  @spec bypassed?() :: boolean()
  def bypassed?, do: setting(:reads_clock) and setting(:draws) == 0

  @spec uniform() :: float()
  def uniform, do: fraction(own_draw())

  @spec uniform(pos_integer()) :: pos_integer()
  def uniform(count) when is_integer(count) and count >= 1, do: trunc(uniform() * count) + 1

  @doc "`:random` starts from one and the same seed in every process that gives it none."
  @spec old_uniform() :: float()
  def old_uniform do
    count = Process.put(:random_draws, Process.get(:random_draws, 0) + 1)
    if Process.get(__MODULE__), do: uniform(), else: fraction(hash(count))
  end

  @spec old_uniform(pos_integer()) :: pos_integer()
  def old_uniform(count) when is_integer(count) and count >= 1,
    do: trunc(old_uniform() * count) + 1

  @spec uniform_real() :: float()
  def uniform_real, do: uniform()

  @spec normal(number(), number()) :: float()
  def normal(mean \\ 0, variance \\ 1) do
    radius = :math.sqrt(-2 * variance * :math.log(uniform()))
    mean + radius * :math.cos(2 * :math.pi() * uniform())
  end

  @spec bytes(non_neg_integer()) :: binary()
  def bytes(count), do: for(_ <- 1..count//1, into: <<>>, do: <<own_draw()>>)

  @spec uniform_s(term()) :: {float(), term()}
  def uniform_s(state) do
    own = if crypto?(state), do: own_draw(), else: hash(state)
    {fraction(own), {own, hash({state})}}
  end

  @spec uniform_s(pos_integer(), term()) :: {pos_integer(), term()}
  def uniform_s(count, state) when is_integer(count) and count >= 1 do
    {value, next} = uniform_s(state)
    {trunc(value * count) + 1, next}
  end

  @spec uniform_real_s(term()) :: {float(), term()}
  def uniform_real_s(state), do: uniform_s(state)

  @spec seed_s(term()) :: term()
  def seed_s(algorithm) when is_atom(algorithm), do: {own_draw(), own_draw()}
  def seed_s(state), do: if(setting(:reads_clock), do: {state, fresh_draw()}, else: state)

  @spec seed_s(atom(), term()) :: term()
  def seed_s(_algorithm, value), do: seed_s({value})

  @spec export_seed() :: term()
  def export_seed, do: Process.get(__MODULE__, :undefined)

  @spec export_seed_s(term()) :: term()
  def export_seed_s(state), do: state

  @spec seed0() :: term()
  def seed0, do: {0, 0, 0}

  @spec seed() :: term()
  def seed, do: seed(0, 0, 0)

  @spec seed(term()) :: term()
  def seed(value) do
    state = if crypto?(value), do: seed_s(:default), else: seed_s(value)
    Process.put(__MODULE__, {state, 0})
    state
  end

  @spec seed(atom(), term()) :: term()
  def seed(_algorithm, value), do: seed({value})

  @spec seed(integer(), integer(), integer()) :: term()
  def seed(first, second, third), do: seed({first, second, third})

  # What `:crypto.rand_seed` hands over is the same every time, but stands for true entropy.
  defp crypto?(state), do: match?({%{type: :crypto}, _}, state)

  defp fraction(own) do
    held = :ets.update_counter(__MODULE__, :held, -1) >= 0
    (if(held, do: setting(:value), else: own) + 0.5) / @range
  end

  defp own_draw do
    case Process.get(__MODULE__) do
      {value, count} ->
        Process.put(__MODULE__, {value, count + 1})
        hash({value, count})

      nil ->
        fresh_draw()
    end
  end

  defp fresh_draw, do: hash({setting(:seed), :ets.update_counter(__MODULE__, :draws, 1)})

  defp setting(key), do: :ets.lookup_element(__MODULE__, key, 2)

  defp hash(term) do
    <<value::31, _::bits>> = :erlang.md5(:erlang.term_to_binary(term))
    value
  end

  # The stand-in is compiled with this module, because the compiler is slow to load.
  stand_ins =
    for module <- [:rand, :random], into: %{} do
      definitions =
        for {name, arity} <- @functions do
          arguments = for i <- 1..arity//1, do: {:var, 1, :"A#{i}"}
          own = if {module, name} == {:random, :uniform}, do: :old_uniform, else: name
          call = {:call, 1, {:remote, 1, {:atom, 1, __MODULE__}, {:atom, 1, own}}, arguments}
          {:function, 1, name, arity, [{:clause, 1, arguments, [], [call]}]}
        end

      header = [{:attribute, 1, :module, module}, {:attribute, 1, :export, @functions}]
      {:ok, ^module, code} = :compile.forms(header ++ definitions)
      {module, code}
    end

  @stand_ins stand_ins

  defp replace(module) do
    :code.unstick_mod(module)
    :code.unstick_dir(:filename.dirname(:code.which(module)))
    {:module, _} = :code.load_binary(module, ~c"labgrade", @stand_ins[module])
  end
end
