//! The shaders, and a pipeline for each.

use super::Gpu;
use super::batch::Instance;
use anyhow::{Result, anyhow};
use rustc_hash::FxHashMap;
use wgpu::{BindingType, TextureSampleType, TextureViewDimension};

/// The files of `shaders/`, which are joined in this order.
pub const SHADERS: [(&str, &str); 7] = [
    ("common.wgsl", include_str!("../../shaders/common.wgsl")),
    ("tiles.wgsl", include_str!("../../shaders/tiles.wgsl")),
    ("quads.wgsl", include_str!("../../shaders/quads.wgsl")),
    ("sampled.wgsl", include_str!("../../shaders/sampled.wgsl")),
    ("blend.wgsl", include_str!("../../shaders/blend.wgsl")),
    ("light.wgsl", include_str!("../../shaders/light.wgsl")),
    ("weather.wgsl", include_str!("../../shaders/weather.wgsl")),
];

/// A vertex and a fragment shader, and how their colour mixes with the target's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PipelineKind {
    vertex: &'static str,
    fragment: &'static str,
    mix: Mix,
    topology: wgpu::PrimitiveTopology,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Mix {
    Replace,
    Over,
    Add,
    Multiply,
}

impl Mix {
    fn state(self) -> Option<wgpu::BlendState> {
        use wgpu::BlendFactor::{Dst, One, Zero};
        let both = |src_factor, dst_factor| {
            let component = wgpu::BlendComponent {
                src_factor,
                dst_factor,
                operation: wgpu::BlendOperation::Add,
            };
            Some(wgpu::BlendState { color: component, alpha: component })
        };
        match self {
            Self::Replace => None,
            Self::Over => Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            Self::Add => both(One, One),
            Self::Multiply => both(Dst, Zero),
        }
    }
}

impl PipelineKind {
    pub(crate) const FILL: Self = Self { vertex: "plain_corner", ..Self::new("fill") };
    pub(crate) const TILES: Self = Self::new("tiles");
    pub(crate) const PIECE: Self = Self { vertex: "piece_corner", ..Self::new("quad") }.over();
    pub(crate) const OPAQUE_PIECE: Self =
        Self { vertex: "piece_corner", ..Self::new("opaque_quad") };
    pub(crate) const SAMPLED_OPAQUE_PIECE: Self =
        Self { vertex: "sampled_piece_corner", ..Self::COPY };
    pub(crate) const SAMPLED_PIECE: Self = Self::SAMPLED_OPAQUE_PIECE.over();
    pub(crate) const SAMPLED_TINTED_PIECE: Self =
        Self { fragment: "sampled_tinted", ..Self::SAMPLED_PIECE };
    pub(crate) const QUAD: Self = Self::new("quad").over();
    pub(crate) const SAMPLED: Self = Self::COPY.over();
    pub(crate) const SAMPLED_TINTED: Self = Self { fragment: "sampled_tinted", ..Self::SAMPLED };
    pub(crate) const REPEATING_QUAD: Self = Self::new("repeating_quad").over();
    pub(crate) const COVERED_QUAD: Self = Self::new("covered_quad").over();
    pub(crate) const UNDER_TILE: Self =
        Self { vertex: "under_tile_corner", ..Self::new("under_tile") }.over();
    pub(crate) const BLENDED_TILES: Self = Self::new("blended_tiles");
    pub(crate) const BLENDED_QUAD: Self = Self::new("blended_quad");
    pub(crate) const COPY: Self = Self { vertex: "sampled_corner", ..Self::new("sampled") };
    pub(crate) const COPY_TO_SRGB: Self = Self::new("copy_to_srgb");

    pub(crate) const SHADOW_RAYS: Self = Self::new("shadow_rays");
    pub(crate) const LAMP: Self = Self { mix: Mix::Add, ..Self::new("lamp") };
    pub(crate) const LIGHT: Self = Self { mix: Mix::Multiply, ..Self::new("light") };
    pub(crate) const SAMPLED_LIGHT: Self = Self { mix: Mix::Multiply, ..Self::COPY };
    pub(crate) const EVEN_LIGHT: Self = Self { mix: Mix::Multiply, ..Self::FILL };
    pub(crate) const RAIN: Self = Self::specks("rain");
    pub(crate) const SNOW: Self = Self::specks("snow");
    pub(crate) const FOG: Self = Self::new("fog").over();
    /// Those that any map may come to need in play.
    pub(crate) const COMMON: &[Self] = &[
        Self::FILL,
        Self::FILL.over(),
        Self::COPY,
        Self::SAMPLED,
        Self::SAMPLED_TINTED,
        Self::SAMPLED_OPAQUE_PIECE,
        Self::SAMPLED_PIECE,
        Self::COVERED_QUAD,
        Self::UNDER_TILE,
    ];

    const RARE: &[Self] = &[
        Self::TILES,
        Self::TILES.over(),
        Self::PIECE,
        Self::OPAQUE_PIECE,
        Self::SAMPLED_TINTED_PIECE,
        Self::QUAD,
        Self::REPEATING_QUAD,
        Self::BLENDED_TILES,
        Self::BLENDED_QUAD,
        Self::LIGHT,
        Self::EVEN_LIGHT,
        Self::SAMPLED_LIGHT,
        Self::SHADOW_RAYS,
        Self::LAMP,
        Self::RAIN,
        Self::SNOW,
        Self::FOG,
    ];

    const fn new(fragment: &'static str) -> Self {
        Self {
            vertex: "corner",
            fragment,
            mix: Mix::Replace,
            topology: wgpu::PrimitiveTopology::TriangleStrip,
        }
    }

    /// Many small quads from one instance.
    const fn specks(vertex: &'static str) -> Self {
        Self { vertex, topology: wgpu::PrimitiveTopology::TriangleList, ..Self::new("speck_pixel") }
            .over()
    }

    /// The same, laid over what is there.
    pub(crate) const fn over(self) -> Self {
        Self { mix: Mix::Over, ..self }
    }
}

/// The bind groups that every pipeline has.
pub(crate) struct Layouts {
    pub atlas: wgpu::BindGroupLayout,
    pub run: wgpu::BindGroupLayout,
    pub chips: wgpu::BindGroupLayout,
    pub picture: wgpu::BindGroupLayout,
    /// These go with every picture.
    pub crisply: wgpu::Sampler,
    pub smoothly: wgpu::Sampler,
}

pub(crate) struct Pipelines {
    pub layouts: Layouts,
    layout: wgpu::PipelineLayout,
    module: wgpu::ShaderModule,
    made: FxHashMap<(PipelineKind, wgpu::TextureFormat), wgpu::RenderPipeline>,
}

impl Pipelines {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let uniform = BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let texture = |sample_type, view_dimension| BindingType::Texture {
            sample_type,
            view_dimension,
            multisampled: false,
        };
        let colours = |dimension| texture(TextureSampleType::Float { filterable: true }, dimension);
        let table = texture(TextureSampleType::Uint, TextureViewDimension::D2);
        let group = |label: &str, types: &[BindingType]| {
            let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
                ty,
                count: None,
            };
            let entries: Vec<_> = (0..).zip(types).map(entry).collect();
            gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
                label: Some(label),
                entries: &entries,
            })
        };
        let layouts = Layouts {
            atlas: group("atlas", &[uniform, colours(TextureViewDimension::D2Array)]),
            chips: group("chips", &[table]),
            run: group("run", &[uniform, table, table]),
            picture: group(
                "picture",
                &[
                    colours(TextureViewDimension::D2),
                    BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
                    BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
                ],
            ),
            crisply: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                label: Some("crisply"),
                ..Default::default()
            }),
            smoothly: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                label: Some("smoothly"),
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
        };
        let layout = gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: Some("chipwalk"),
            bind_group_layouts: &[&layouts.picture, &layouts.atlas, &layouts.run, &layouts.chips]
                .map(Some),
            immediate_size: 0,
        });
        Self {
            layouts,
            layout,
            module: compile(gpu, &SHADERS.map(|(_, source)| source).concat()),
            made: FxHashMap::default(),
        }
    }

    /// Switches to other shaders, unless any pipeline cannot be made from them.
    pub(crate) fn reload(&mut self, gpu: &Gpu, source: &str) -> Result<()> {
        let scope = gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
        let module = compile(gpu, source);
        for &pipeline in PipelineKind::COMMON
            .iter()
            .chain(PipelineKind::RARE)
            .chain([&PipelineKind::COPY_TO_SRGB])
        {
            self.make(gpu, &module, pipeline, wgpu::TextureFormat::Rgba8Unorm);
        }
        if let Some(error) = pollster::block_on(scope.pop()) {
            let complaint =
                pollster::block_on(module.get_compilation_info()).messages.into_iter().next();
            return Err(anyhow!(
                "shaders: {}",
                complaint.map_or_else(|| error.to_string(), |first| first.message).trim()
            ));
        }
        self.module = module;
        self.made.clear();
        Ok(())
    }

    /// Makes all that draw on `format`, so that none has to be in mid-play.
    pub(crate) fn make_all(&mut self, gpu: &Gpu, format: wgpu::TextureFormat) {
        for &pipeline in PipelineKind::COMMON.iter().chain(PipelineKind::RARE) {
            self.get(gpu, pipeline, format);
        }
    }

    pub(crate) fn get(
        &mut self,
        gpu: &Gpu,
        pipeline: PipelineKind,
        format: wgpu::TextureFormat,
    ) -> &wgpu::RenderPipeline {
        if !self.made.contains_key(&(pipeline, format)) {
            self.made.insert((pipeline, format), self.make(gpu, &self.module, pipeline, format));
        }
        &self.made[&(pipeline, format)]
    }

    fn make(
        &self,
        gpu: &Gpu,
        module: &wgpu::ShaderModule,
        pipeline: PipelineKind,
        format: wgpu::TextureFormat,
    ) -> wgpu::RenderPipeline {
        gpu.note_creation();
        let blend = pipeline.mix.state();
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(&format!("{} {} {:?}", pipeline.vertex, pipeline.fragment, pipeline.mix)),
            layout: Some(&self.layout),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(pipeline.vertex),
                compilation_options: Default::default(),
                buffers: &[Some(Instance::LAYOUT)],
            },
            primitive: wgpu::PrimitiveState { topology: pipeline.topology, ..Default::default() },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(pipeline.fragment),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format,
                    blend,
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}

fn compile(gpu: &Gpu, source: &str) -> wgpu::ShaderModule {
    gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: Some("chipwalk"),
        source: wgpu::ShaderSource::Wgsl(source.into()),
    })
}
