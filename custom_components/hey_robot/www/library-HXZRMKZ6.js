import{B as F,C as z,D as O,a as E,c as o,d,e as N,g as c,i as y,j as v,k as R,l as k,m as b,o as t,p as D,q as S,r as _,s as L,v as A,w as T,x as U,y as q,z as K}from"./chunk-K3PZKUBC.js";import{a as m}from"./chunk-UJS2KVXB.js";var x=E(".stack.page{gap:1em}.tiles{display:grid;grid-template-columns:repeat(auto-fill,minmax(14em,1fr));gap:.6em}li small,li b{display:block}.open{flex-direction:column;align-items:start;gap:.1em;padding:0;background:none;box-shadow:none;text-align:start}.words li{padding:.2em .6em;border-radius:.6em;background:var(--cream);color:var(--night)}.words li b{display:inline}table{width:100%;border-collapse:collapse;overflow-wrap:normal}th,td{padding:.4em .3em;text-align:end}:is(th,td):first-child{text-align:start;overflow-wrap:anywhere}thead{color:var(--soft);font-size:.85em}tbody tr{border-top:1px solid var(--line)}iframe{width:100%;border:0;border-radius:.4em;background:#fff;box-shadow:0 .2em 1em #0003;aspect-ratio:210 / 280}.end{align-items:end}");var B=(u,g,e)=>e.length?o`<h2>${t(u)}</h2>
<div class="box"><table aria-label=${t(u)}>
<thead><tr>${g.map(s=>o`<th>${t(s)}</th>`)}</tr></thead>
<tbody>${e.map(([s,...i])=>o`<tr><th scope="row">${s}</th>${i.map(a=>o`<td>${a}</td>`)}</tr>`)}</tbody>
</table></div>`:d,$=class extends k{constructor(){super(...arguments);this.popup=d;this.closePopup=()=>{this.popup=d}}async firstUpdated(){let{session:e}=this;[this.history,this.setup]=await this.attempt(Promise.all([e.send("get_history"),e.send("get_setup")]))??[]}get isAdmin(){return this.session.viewer.role==="admin"}render(){if(!this.history)return v(this.error);let{games:e,teams:s,coop:i}=this.history,a=this.setup&&F(this.setup),p=(r,n)=>n?.find(l=>l.id===r)?.name??r;return o`<div class="stack page">
${v(this.error)}
${B("team_records",["team","games","wins","best_score"],s.map(({name:r,games:n,wins:l,best_score:f})=>[r,n,l,f]))}
${B("coop_records",["pack","robot","best_score"],i.map(({pack:r,robot:n,best_score:l})=>[p(r,this.setup?.packs),p(n,a),l]))}
<div class="row spread">
<h2>${t("past_games")}</h2>
${e.length&&this.isAdmin?o`<button class="chip" @click=${()=>this.askToDelete(t("delete_all_confirm"))}>${t("delete_all")}</button>`:d}
</div>
${e.length?o`<ul class="tiles">${e.map(r=>this.tile(r))}</ul>`:o`<p>${t("no_games")}</p>`}
${this.popup}
</div>`}tile({id:e,ended:s,teams:i,winner:a,finished:p}){let r=i.map(l=>`${l.name} ${l.score}`).join(" – ");return o`<li class="box row spread">
<button class="open grow" @click=${()=>{let l=o`<hey-robot-recap .session=${this.session} .gameId=${e}></hey-robot-recap>`;this.popup=A(r,l,this.closePopup)}}>
${i.map((l,f)=>{let M=`${l.name} ${l.score}`;return o`<span class="t${f+1}"><i class="shape"></i> ${a===f+1?o`<mark>${M}</mark>`:M}</span>`})}
<small>${D(s)}${p?"":` · ${t("unfinished")}`}</small>
</button>
${this.isAdmin?L("trash",t("delete_named",{name:r}),()=>this.askToDelete(t("delete_confirm",{name:r}),e)):d}
</li>`}askToDelete(e,s){let i=async()=>{this.history=await this.attempt(this.session.send("delete_history",{game:s}))??this.history};this.popup=T(e,t("delete"),i,this.closePopup)}};$.styles=[_,x],m([c()],$.prototype,"history",2),m([c()],$.prototype,"setup",2),m([c()],$.prototype,"popup",2),$=m([y("hey-robot-history")],$);var h=class extends k{constructor(){super(...arguments);this.shelf={packs:[],problems:[]};this.popup=d;this.language=b;this.replace=!1;this.saved="";this.closePopup=()=>{this.popup=d}}firstUpdated(){this.refresh(this.session.send("get_packs"))}get isAdmin(){return this.session.viewer.role==="admin"}render(){let{packs:e,problems:s}=this.shelf,[i=b]=document.documentElement.lang.split("-"),a=[...new Set([b,i,...e.map(n=>n.language)])],p=e.filter(n=>n.own),r=n=>o`<ul class="tiles">${n.map(l=>this.tile(l))}</ul>`;return o`<div class="stack page">
<h2>${t("own_packs")}</h2>
${p.length?r(p):o`<p>${t("no_own_packs")}</p>`}
${s.length?o`<ul class="note bad stack" aria-label=${t("problems")}>
${s.map(({file:n,line:l,message:f})=>o`<li><b>${l?t("file_line",{file:n,line:l}):n}</b>${f}</li>`)}
</ul>`:d}
${this.isAdmin?this.form(a):v(this.error)}
<h2>${t("built_in_packs")}</h2>
${a.map(n=>{let l=e.filter(f=>!f.own&&f.language===n);return l.length?o`<details ?open=${n===b}><summary>${S(n)}</summary>${r(l)}</details>`:d})}
${this.popup}
</div>`}tile(e){let{id:s,name:i,size:a,own:p}=e,r=()=>{let n=()=>this.refresh(this.session.send("delete_pack",{pack:s}));this.popup=T(t("delete_confirm",{name:i}),t("delete"),n,this.closePopup)};return o`<li class="box row spread">
<button class="open grow" @click=${()=>this.show(e)}>${i}<small>${t("words",{n:a})}</small></button>
${p&&this.isAdmin?L("trash",t("delete_named",{name:i}),r):d}
</li>`}form(e){let s=e.map(i=>({id:i,name:S(i)}));return o`<form class="box stack" @submit=${R(({name:i="",text:a=""},p)=>this.save(i,a,p))}>
<div class="tiles">
<label>${t("pack_name")}<input name="name" required autocomplete="off" /></label>
${z(t("language"),s,this.language,i=>this.language=i)}
</div>
<label>${t("pack_words")}<textarea name="text" rows="6" required aria-describedby="format"></textarea></label>
<small id="format">${t("pack_format")}</small>
${v(this.error)}
${this.saved?o`<p class="note" role="status">${t("pack_saved",{name:this.saved})}</p>`:d}
<div class="row spread">
${O(t("pack_replace"),this.replace,i=>this.replace=i)}
<button class="primary">${t("save")}</button>
</div>
</form>`}async show({id:e,name:s}){let i=await this.attempt(this.session.send("get_pack",{pack:e}));if(!i)return;let a=i.cards.map(({word:p,points:r})=>o`<li>${p} <b>${r}</b></li>`);this.popup=A(s,o`<ul class="row words" tabindex="0">${a}</ul>`,this.closePopup)}async save(e,s,i){let{language:a,replace:p}=this;if(await this.refresh(this.session.send("save_pack",{name:e,text:s,language:a,replace:p})),!this.error){this.saved=e;for(let r of i.querySelectorAll("[name]"))r.value=""}}async refresh(e){this.saved="",this.shelf=await this.attempt(e)??this.shelf}};h.styles=[_,x],m([c()],h.prototype,"shelf",2),m([c()],h.prototype,"popup",2),m([c()],h.prototype,"language",2),m([c()],h.prototype,"replace",2),m([c()],h.prototype,"saved",2),h=m([y("hey-robot-packs")],h);var H=E("@page{margin:8mm}*{box-sizing:border-box;margin:0;padding:0}body{display:grid;gap:1.3em;padding:2.4em;color:#201a3c;font:1.65vw/1.3 ui-rounded,Roboto,system-ui,sans-serif;overflow-wrap:anywhere}h1{font-size:3em;font-weight:900}small{float:right;font-size:.5em;line-height:3}.grid{display:grid;grid-template-columns:repeat(4,1fr);gap:.8em}.grid li{position:relative;display:grid;place-items:center;height:15.5vw;border:.3vw solid;border-radius:2vw;font-size:clamp(1.6vw,20vw / var(--ems),3.6vw);font-weight:800;text-align:center}.grid b{position:absolute;top:.6vw;right:1.4vw;font-size:2.8vw}.grid span{position:absolute;bottom:1vw;display:flex;gap:.8vw}.grid i{width:3vw;height:3vw;border:.15vw dashed #8a84a8;border-radius:50%}.track{display:flex;border:.3vw solid;border-radius:2vw;font-size:1.2em;font-weight:800;line-height:3.4;list-style:none;text-align:center}.track li{flex:1;white-space:nowrap}.track li+li{border-left:.15vw solid}.track li:first-child,.track li:last-child{flex:2.2}.rules{columns:2;column-gap:3em;padding-left:1.3em}.rules li{margin-bottom:.5em;break-inside:avoid}");var j=16,I=16,G=4,W=(u,g)=>Array.from({length:u},(e,s)=>g(s)),J=(u,g)=>o`<style>${H.cssText}</style>
<h1>Hey Robot <small>${u}</small></h1>
<ul class="grid">
${g.map(({word:e,points:s})=>o`<li style="--ems:${U(e)}"><b>${s}</b>${e}<span>${W(G,()=>o`<i></i>`)}</span></li>`)}
</ul>
<ol class="track">
<li>${t("track_start")}</li>${W(I-1,e=>o`<li>${e+1}</li>`)}<li>${I} ${t("track_win")}</li>
</ol>
<p>${t("print_setup")}</p>
${K(q.versus,I)}`,w=class extends k{constructor(){super(...arguments);this.packs=[];this.cards=[]}async firstUpdated(){this.packs=(await this.attempt(this.session.send("get_packs")))?.packs??[];let e=this.packs.filter(s=>s.language===b);this.choose(e.find(s=>s.fixed)??e[0]??this.packs[0])}updated(){let e=this.find("iframe")?.contentDocument;e?.body&&(e.documentElement.lang=b,N(J(this.pack?.name??"",this.cards),e.body))}render(){let{packs:e,pack:s}=this,i=e.map(({id:a,name:p,language:r})=>({id:a,name:`${p} (${S(r)})`}));return this.game.cards.length&&i.unshift({id:"",name:t("current_game")}),o`<div class="stack page">
<div class="row end">
<div class="grow">${z(t("pack"),i,s?.id??"",a=>this.choose(e.find(p=>p.id===a)))}</div>
${s&&!s.fixed?o`<button @click=${()=>this.choose(s)}>${t("shuffle")}</button>`:d}
<button class="primary" @click=${()=>this.find("iframe")?.contentWindow?.print()}>${t("tab_print")}</button>
</div>
${v(this.error)}
<iframe title=${t("sheet")} srcdoc="<!doctype html><title>Hey Robot</title>" @load=${()=>this.requestUpdate()}></iframe>
</div>`}async choose(e){let i=[...(e?await this.attempt(this.session.send("get_pack",{pack:e.id})):this.game)?.cards??[]],a=()=>e?.fixed===!1?Math.floor(Math.random()*i.length):0;this.cards=Array.from({length:j}).flatMap(()=>i.splice(a(),1)),this.pack=e}};w.styles=[_,x],m([c()],w.prototype,"packs",2),m([c()],w.prototype,"pack",2),m([c()],w.prototype,"cards",2),w=m([y("hey-robot-print")],w);
